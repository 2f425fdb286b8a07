import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import { Column } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';

@Entity({ tableName: 'lottery_wallets' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({ simpleResolvers: true, description: 'A collection of games. It holds no money.' })
export class Wallet extends TenantOwned {
  @Field(() => String)
  @Column.text()
  name!: string;

  @Field(() => Int)
  @Column.integer()
  gameCount!: number;
}

export function aboutWallet({ wallet }: { wallet: Wallet }): Subject {
  return { type: 'Wallet', id: wallet.id, name: wallet.name };
}
