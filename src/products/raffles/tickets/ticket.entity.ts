import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import { Order } from '../orders/order.entity.ts';

@Entity({ tableName: 'tickets' })
@Unique({ properties: ['raffleId', 'number'] })
@Unique({ properties: ['code', 'raffleId'] })
@Index({ properties: ['orderId'] })
@ObjectType({ simpleResolvers: true, description: 'A paid number, which takes part in the draw.' })
export class Ticket extends TenantOwned {
  @Field(() => ID)
  @Column.uuid()
  raffleId!: string;

  @Field(() => ID)
  @References(() => Order)
  orderId!: string;

  @Field(() => Int)
  @Column.integer()
  number!: number;

  @Field(() => String)
  @Column.text()
  code!: string;
}
