import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { BelongsToTenant } from '../../../platform/tenants/belongs-to-tenant.ts';
import { GameRecipe } from '../generator/recipe.ts';
import { Wallet } from '../wallets/wallet.entity.ts';

@Entity({ tableName: 'lottery_projects' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({
  simpleResolvers: true,
  description: "Games to try out: a wallet's, or generated ones.",
})
export class LabProject extends TenantOwned {
  @Field(() => String)
  @Column.text()
  name!: string;

  @Field(() => String)
  @Column.text()
  lottery!: string;

  @Field(() => ID, {
    ...nullable,
    description: 'Each simulation takes its games as they are then.',
  })
  @References(() => Wallet, nullable)
  walletId!: string | null;

  @Field(() => Int, { ...nullable, description: 'How many games are generated, without a wallet.' })
  @Column.integer(nullable)
  gameCount!: number | null;

  @Field(() => GameRecipe, nullable)
  @Column.json(nullable)
  recipe!: GameRecipe | null;

  @Field(() => String, { description: 'Of the generated games.' })
  @Column.text()
  seed!: string;
}

export function aboutLabProject({ project }: { project: LabProject }): Subject {
  return { type: 'LabProject', id: project.id, name: project.name };
}
