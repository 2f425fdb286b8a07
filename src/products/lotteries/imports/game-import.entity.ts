import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { ImportRun } from '../../../platform/imports/import-run.ts';
import { Wallet } from '../wallets/wallet.entity.ts';

@Entity({ tableName: 'lottery_game_imports' })
@ObjectType({ simpleResolvers: true })
export class GameImport extends ImportRun {
  @Field(() => ID)
  @References(() => Wallet)
  walletId!: string;

  @Field(() => String)
  @Column.text()
  lottery!: string;

  @Field(() => Int, {
    ...nullable,
    description: 'Null until the file has been read without a problem.',
  })
  @Column.integer(nullable)
  gameCount!: number | null;
}

export function aboutGameImport(started: { gameImport: GameImport; wallet: Wallet }): Subject {
  return { type: 'GameImport', id: started.gameImport.id, name: started.wallet.name };
}
