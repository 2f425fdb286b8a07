import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../../kernel/clock.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { DateTime, JSONObject } from '../../kernel/graphql/scalars.ts';
import { User } from '../accounts/user.entity.ts';
import { Tenant } from '../tenants/tenant.entity.ts';

/** Append-only, like the ledger. */
@Entity({ tableName: 'audit_entries' })
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['createdAt', 'id'], where: 'by_operator' })
@ObjectType({ simpleResolvers: true, description: 'One thing that a member or the operator did.' })
export class AuditEntry {
  @Field(() => ID)
  @Column.uuid({ primary: true })
  id!: string;

  @Field(() => ID, { ...nullable, description: 'Null for a change to the whole platform.' })
  @References(() => Tenant, nullable)
  tenantId!: string | null;

  /** Null for the command line. */
  @References(() => User, nullable)
  userId!: string | null;

  @Field(() => Boolean)
  @Column.boolean()
  byOperator!: boolean;

  @Field(() => String, { description: "The mutation's name." })
  @Column.text()
  action!: string;

  @Field(() => ID, { ...nullable, description: 'What it made or changed.' })
  @Column.text(nullable)
  subjectId!: string | null;

  @Field(() => String, { ...nullable, description: "The subject's GraphQL type." })
  @Column.text(nullable)
  subjectType!: string | null;

  @Field(() => String, {
    ...nullable,
    description:
      "What the subject was called then: a title, a code, a member's address. Never a buyer's, a payer's or a student's name.",
  })
  @Column.text(nullable)
  subjectName!: string | null;

  @Field(() => JSONObject, {
    description:
      'Its arguments and, under `facts`, such things as the money moved. Free text shows as `…`: it may be personal or secret.',
  })
  @Column.json()
  details!: object;

  @Field(() => String, nullable)
  @Column.text(nullable)
  requestId!: string | null;

  @Field(() => DateTime)
  @Column.instant()
  createdAt!: Instant;
}
