import { Arg, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { eraseStudent } from './rights.ts';
import { aboutStudent, Student } from './student.entity.ts';
import { createStudent, StudentInput, updateStudent } from './students.ts';

@ObjectType()
class StudentPayload {
  @Field(() => Student)
  student!: Student;
}

@Resolver()
export class StudentResolver {
  @Mutation(() => StudentPayload, { description: 'It needs a payer and a name.' })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutStudent })
  async createStudent(
    @Ctx() tx: Transaction,
    @Arg('input') input: StudentInput,
  ): Promise<StudentPayload> {
    return { student: await createStudent(tx, input) };
  }

  @Mutation(() => StudentPayload)
  @Scope({ role: 'staff' })
  @Change({ subject: aboutStudent })
  async updateStudent(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('input') input: StudentInput,
  ): Promise<StudentPayload> {
    return { student: await updateStudent(tx, id, input) };
  }

  @Mutation(() => StudentPayload, {
    description: 'For good. Invoices and money stay, and their plans end.',
  })
  @Scope({ role: 'owner' })
  @Change({ subject: aboutStudent })
  async eraseStudent(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<StudentPayload> {
    return { student: await eraseStudent(tx, id) };
  }
}
