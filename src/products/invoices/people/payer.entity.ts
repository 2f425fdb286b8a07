import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import { Pii } from '../../../kernel/access/directives.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';

export const PAYER = 'payer';

@Entity({ tableName: 'payers' })
@BelongsToTenant()
@Unique({ properties: ['document', 'tenantId'] })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({ simpleResolvers: true, description: 'The adult who is billed.' })
export class Payer extends TenantOwned {
  @Field(() => String)
  @Pii({ mask: 'name', of: PAYER, by: 'id' })
  @Column.text()
  name!: string;

  @Field(() => String, { ...nullable, description: 'The CPF, digits only. Null once erased.' })
  @Pii({ mask: 'document', of: PAYER, by: 'id' })
  @Column.text(nullable)
  document!: string | null;

  @Field(() => String, nullable)
  @Pii({ mask: 'email', of: PAYER, by: 'id' })
  @Column.text(nullable)
  email!: string | null;

  /** The name without case, accents or spaces. */
  @Pii({ mask: null, of: PAYER, by: 'id', erasedTo: '', isDerived: true })
  @Column.text()
  searchName!: string;
}

export function aboutPayer({ payer }: { payer: Pick<Payer, 'id'> }): Subject {
  return { type: 'Payer', id: payer.id };
}
