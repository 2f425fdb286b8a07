import { ArgsType, Field } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { payersReadPii } from '../scopes.ts';
import { PAYER } from './payer.entity.ts';
import { STUDENT } from './student.entity.ts';

const InvoiceInclusion = defineEnum('InvoiceInclusion', ['payer_pii']);

@ArgsType()
export class RevealArgs {
  @Field(() => [InvoiceInclusion], {
    ...nullable,
    description: 'Returns payers in full, and logs the access for each of them.',
  })
  @Scope({ role: 'staff', key: payersReadPii, reveals: PAYER })
  include?: string[] | null;

  @Field(() => Boolean, { ...nullable, description: 'The same for students. No key may ask.' })
  @Scope({ role: 'staff', reveals: STUDENT })
  revealStudents?: boolean | null;
}
