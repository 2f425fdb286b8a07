import { Field, ObjectType } from 'type-graphql';
import type { Language, Wording } from '../../wording/languages.ts';
import { inLanguage } from '../../wording/languages.ts';

/** An entry of a catalog that both integrators and people read. */
@ObjectType()
export abstract class Described {
  @Field(() => String)
  description!: string;

  @Field(() => String, { description: 'The description, by `Accept-Language`.' })
  localDescription!: string;
}

export function described(wording: Wording, language: Language): Described {
  return {
    description: inLanguage(wording, 'en'),
    localDescription: inLanguage(wording, language),
  };
}
