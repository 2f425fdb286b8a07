import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Product } from '../../../kernel/module.ts';
import { integer, line, says, validate } from '../../../kernel/validation.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import type { WebhookEndpoint } from './endpoint.entity.ts';

/** What creating and editing an endpoint have in common. */
@InputType()
export class EndpointSettings {
  @Field(() => String, nullable)
  name?: string | null;

  @Field(() => [String], {
    ...nullable,
    description: 'Null, empty or `*` is every type, and the default.',
  })
  eventTypes?: string[] | null;

  @Field(() => Int, { ...nullable, description: 'The most attempts that start in any second.' })
  rateLimitPerSecond?: number | null;
}

type Settings = Partial<Pick<WebhookEndpoint, keyof EndpointSettings>>;

/** What was left out stays undefined. */
export function checkSettings(product: Product, input: EndpointSettings): Settings {
  const known = product.events.map(({ name }) => name);
  const rules = z.object({
    name: line(80).nullish(),
    rateLimitPerSecond: integer(1, 10_000).nullish(),
    eventTypes: z
      .array(z.enum(['*', ...known], says(fieldProblems.among({ names: known }))))
      .nullish(),
  });
  const { eventTypes, ...settings } = validate(rules, input);
  if (eventTypes === undefined) return settings;
  const isEveryType = !eventTypes || eventTypes.includes('*');
  return { ...settings, eventTypes: isEveryType ? [] : [...new Set(eventTypes)] };
}
