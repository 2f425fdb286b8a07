import { Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Transaction } from '../../kernel/context.ts';
import { Change } from '../../kernel/mutations/change.ts';
import { createUpload } from './uploads.ts';

@ObjectType()
export class UploadPayload {
  @Field(() => ID, { description: 'Names the file in other mutations, once it is sent.' })
  id!: string;

  @Field(() => String, {
    description: "PUT the file's bytes here within 15 minutes: 10 MB at most.",
  })
  url!: string;
}

@Resolver()
export class UploadResolver {
  @Mutation(() => UploadPayload)
  @Scope({ role: 'staff' })
  @Change({ subject: ({ id }: UploadPayload) => ({ type: 'Upload', id }) })
  createUpload(@Ctx() tx: Transaction): Promise<UploadPayload> {
    return createUpload(tx);
  }
}
