import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import { Confined, Pii } from '../../../kernel/access/directives.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Payer } from './payer.entity.ts';

export const STUDENT = 'student';

@Entity({ tableName: 'students' })
@Index({ properties: ['payerId'] })
@Index({ properties: ['document'], where: 'document is not null' })
@ObjectType({ simpleResolvers: true, description: 'Taken to be a minor, whatever the age.' })
export class Student extends TenantOwned {
  @Field(() => ID, { description: 'Who is billed from now on.' })
  @References(() => Payer)
  payerId!: string;

  @Field(() => String)
  @Confined()
  @Pii({ mask: 'name', of: STUDENT, by: 'id' })
  @Column.text()
  name!: string;

  @Field(() => String, { ...nullable, description: 'The CPF, digits only.' })
  @Confined()
  @Pii({ mask: 'document', of: STUDENT, by: 'id', isNotExported: true })
  @Column.text(nullable)
  document!: string | null;

  @Field(() => String, nullable)
  @Confined()
  @Pii({ mask: 'text', of: STUDENT, by: 'id', isNotExported: true })
  @Column.date(nullable)
  birthDate!: string | null;

  /** The name without case, accents or spaces. Empty once erased. */
  @Pii({ mask: null, of: STUDENT, by: 'id', erasedTo: '', isDerived: true })
  @Column.text()
  searchName!: string;
}

export function aboutStudent({ student }: { student: Student }): Subject {
  return { type: 'Student', id: student.id, facts: { payerId: student.payerId } };
}
