import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { BelongsToTenant } from '../../tenants/belongs-to-tenant.ts';

export const MessageStatus = defineEnum(
  'WhatsAppMessageStatus',
  ['queued', 'accepted', 'sent', 'delivered', 'read', 'failed', 'cancelled'],
  {
    description:
      'Accepted means only that Meta took it. The three after that come from its callbacks.',
  },
);
export type MessageStatus = Enum<typeof MessageStatus>;

/** It holds no phone and no text. Both are looked up at sending, with the consent of that moment. */
@Entity({ tableName: 'whatsapp_messages' })
@BelongsToTenant()
@Index({ properties: ['subjectId'] })
@Index({ properties: ['personId'] })
@ObjectType({ simpleResolvers: true })
export class WhatsAppMessage extends TenantOwned {
  @Column.text()
  product!: string;

  @Field(() => String, { description: "The template's name." })
  @Column.text()
  template!: string;

  @Column.uuid()
  subjectId!: string;

  @Column.uuid()
  personId!: string;

  @Field(() => MessageStatus)
  @Column.oneOf(MessageStatus)
  status!: MessageStatus;

  @Field(() => String, {
    ...nullable,
    description: "Meta's error code, or ours, such as `unreachable`.",
  })
  @Column.text(nullable)
  error!: string | null;

  @Column.integer()
  tries!: number;
}
