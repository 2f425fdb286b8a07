import { Field, InputType, ObjectType } from 'type-graphql';
import { z } from 'zod';
import { nullable } from '../../kernel/database/columns.ts';
import { line, paragraphs, says } from '../../kernel/validation.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { isClabe, normalizePixKey } from './bank-identifiers.ts';
import { pixText } from './pix-code.ts';

@ObjectType({ simpleResolvers: true, description: 'Where a Mexican bank transfer goes.' })
@InputType('SpeiAccountInput')
export class SpeiAccount {
  @Field(() => String)
  clabe!: string;

  @Field(() => String)
  beneficiary!: string;
}

@ObjectType({ simpleResolvers: true })
@InputType('PixAccountInput')
export class PixAccount {
  @Field(() => String, {
    description: 'A CPF, CNPJ, e-mail address, random key, or phone with +55.',
  })
  key!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String)
  city!: string;
}

@ObjectType({ simpleResolvers: true, description: 'How buyers pay: SPEI in MXN, Pix in BRL.' })
@InputType('PaymentDetailsInput')
export class PaymentDetails {
  @Field(() => SpeiAccount, nullable)
  spei?: SpeiAccount | null;

  @Field(() => PixAccount, nullable)
  pix?: PixAccount | null;

  @Field(() => String, { ...nullable, description: 'For raffles that have no note of their own.' })
  note?: string | null;
}

const pixName = line(80).refine(
  (text) => pixText(text, 15) !== '',
  says(platformProblems.noLatinLetters()),
);

export const paymentDetailsRules = z.object({
  spei: z
    .object({
      clabe: line(40)
        .overwrite((text) => text.replaceAll(/[\s-]/g, ''))
        .refine(isClabe, says(platformProblems.notClabe())),
      beneficiary: line(80),
    })
    .nullish(),
  pix: z
    .object({
      key: line(80)
        .transform(normalizePixKey)
        .pipe(z.string(says(platformProblems.notPixKey()))),
      name: pixName,
      city: pixName,
    })
    .nullish(),
  note: paragraphs(1000).nullish(),
});
