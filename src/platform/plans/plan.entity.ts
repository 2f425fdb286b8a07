import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../kernel/database/columns.ts';
import type { Subject } from '../../kernel/mutations/change.ts';

@Entity({ tableName: 'plans' })
@ObjectType({ simpleResolvers: true, description: 'What a tenant may use. Null is no limit.' })
export class Plan {
  @Column.uuid({ primary: true })
  id!: string;

  @Field(() => String)
  @Column.text({ unique: true })
  name!: string;

  @Field(() => Boolean)
  @Column.boolean()
  apiAccess!: boolean;

  @Field(() => Int, { ...nullable, description: "For each key. Null is the API's own default." })
  @Column.integer(nullable)
  requestsPerMinute!: number | null;

  @Field(() => Int, nullable)
  @Column.integer(nullable)
  activeKeys!: number | null;

  @Field(() => Int, nullable)
  @Column.integer(nullable)
  endpoints!: number | null;

  @Field(() => Int, { ...nullable, description: 'Events with a delivery in each UTC day.' })
  @Column.integer(nullable)
  eventsPerDay!: number | null;

  @Field(() => Int, { ...nullable, description: 'Lottery games generated in each UTC day.' })
  @Column.integer(nullable)
  gamesPerDay!: number | null;

  @Field(() => Int, { ...nullable, description: 'Simulations started in each UTC day.' })
  @Column.integer(nullable)
  simulationsPerDay!: number | null;
}

export function aboutPlan({ plan }: { plan: Plan }): Subject {
  return { type: 'Plan', id: plan.id, name: plan.name };
}
