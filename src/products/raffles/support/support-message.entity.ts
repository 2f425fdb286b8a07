import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import { Pii } from '../../../kernel/access/directives.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { BUYER } from '../buyers/buyer-details.ts';
import { SupportTicket } from './support-ticket.entity.ts';

export const SupportAuthor = defineEnum('SupportAuthor', ['buyer', 'organization', 'operator']);
export type SupportAuthor = Enum<typeof SupportAuthor>;

@Entity({ tableName: 'support_messages' })
@Index({ properties: ['ticketId'] })
@Index({ properties: ['personId'] })
@ObjectType({ simpleResolvers: true })
export class SupportMessage extends TenantOwned {
  @References(() => SupportTicket)
  ticketId!: string;

  @Field(() => SupportAuthor)
  @Column.oneOf(SupportAuthor)
  author!: SupportAuthor;

  /** The ticket's buyer. An answer can be about them as much as their own words. */
  @Column.uuid(nullable)
  personId!: string | null;

  @Field(() => String)
  @Pii({ mask: 'text', of: BUYER })
  @Column.text()
  body!: string;
}
