import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../../kernel/clock.ts';
import { Column } from '../../kernel/database/columns.ts';

@Entity({ tableName: 'users' })
@ObjectType({ simpleResolvers: true, description: 'A person who signs in.' })
export class User {
  @Field(() => ID)
  @Column.uuid({ primary: true })
  id!: string;

  @Field(() => String)
  @Column.text({ unique: true })
  email!: string;

  @Field(() => String)
  @Column.text()
  name!: string;

  @Column.text()
  passwordHash!: string;

  /** Only the first-run link and the CLI set this. No role in a tenant implies it. */
  @Column.boolean()
  isOperator!: boolean;

  @Column.instant()
  createdAt!: Instant;
}
