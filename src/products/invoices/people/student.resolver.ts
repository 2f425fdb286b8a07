import { Arg, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { eraseStudent } from './rights.ts';
import { Student } from './student.entity.ts';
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
  async createStudent(
    @Ctx() ctx: Context,
    @Arg('input') input: StudentInput,
  ): Promise<StudentPayload> {
    return { student: await createStudent(ctx, input) };
  }

  @Mutation(() => StudentPayload)
  @Scope({ role: 'staff' })
  async updateStudent(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input') input: StudentInput,
  ): Promise<StudentPayload> {
    return { student: await updateStudent(ctx, id, input) };
  }

  @Mutation(() => StudentPayload, {
    description: 'For good. Invoices and money stay, and their plans end.',
  })
  @Scope({ role: 'owner' })
  async eraseStudent(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<StudentPayload> {
    return { student: await eraseStudent(ctx, id) };
  }
}
