import { Checkbox, Fieldset, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { say } from '../../common/language.ts';
import type { Product } from '../../generated/dashboard/graphql.ts';
import { Field, NumberField } from '../../ui/fields.tsx';
import { useProducts } from '../../ui/manifest.ts';
import { words } from '../../ui/words.ts';
import { useEventTypes } from './EventCatalogPage.tsx';
import { webhookWords } from './webhook-words.ts';

interface Settings {
  url: string;
  name: string | null;
  eventTypes: string[];
  rateLimitPerSecond: number | null;
}

const LEGEND = say([
  'Events (none ticked means all)',
  'Eventos (nenhum marcado equivale a todos)',
  'Eventos (ninguno marcado equivale a todos)',
]);

export function readEndpoint(form: FormValues): Settings {
  return {
    url: form.text('url'),
    name: form.optional('name'),
    eventTypes: form.all('eventType'),
    rateLimitPerSecond: form.optionalNumber('rateLimitPerSecond'),
  };
}

export function EndpointFields({
  product,
  initial,
}: {
  product: Product;
  initial?: Settings;
}): ReactNode {
  const needsName = useProducts().find(({ id }) => id === product)?.namesEndpoints;
  const types = useEventTypes(product);
  return (
    <>
      <Field
        name="url"
        type="url"
        label="URL"
        placeholder="https://"
        initial={initial?.url}
        required
      />
      <Field name="name" label={words('name')} initial={initial?.name} required={needsName} />
      <Fieldset legend={LEGEND}>
        <Stack gap="xs">
          {types.map(({ name }) => (
            <Checkbox
              key={name}
              name="eventType"
              value={name}
              label={name}
              defaultChecked={initial?.eventTypes.includes(name)}
            />
          ))}
        </Stack>
      </Fieldset>
      <NumberField
        name="rateLimitPerSecond"
        label={webhookWords('rate')}
        initial={initial?.rateLimitPerSecond}
      />
    </>
  );
}
