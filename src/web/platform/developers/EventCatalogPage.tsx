import { Accordion, Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { say } from '../../common/language.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { EventTypesQuery, Product } from '../../generated/dashboard/graphql.ts';
import { useProductName } from '../../ui/manifest.ts';
import { Page, Section } from '../../ui/Page.tsx';
import { useData } from '../../ui/use-data.ts';
import { useSession } from '../session.ts';
import { titles } from '../titles.ts';

const EVENT_TYPES = graphql(`
  query EventTypes {
    eventTypes {
      name
      product
      description: localDescription
      example
      enrichmentExample
    }
  }
`);

export function useEventTypes(product: Product): EventTypesQuery['eventTypes'] {
  return useData(EVENT_TYPES, {}).eventTypes.filter((type) => type.product === product);
}

export function EventCatalogPage(): ReactNode {
  return (
    <Page title={titles('events')}>
      {useSession().tenant?.products.map((product) => (
        <ProductEvents key={product} product={product} />
      ))}
    </Page>
  );
}

function ProductEvents({ product }: { product: Product }): ReactNode {
  const productName = useProductName();
  return (
    <Section title={productName(product)}>
      <Accordion>
        {useEventTypes(product).map(({ name, description, example, enrichmentExample }) => (
          <Accordion.Item key={name} value={name}>
            <Accordion.Control>
              <Code>{name}</Code>{' '}
              <Text span size="sm">
                {description}
              </Text>
            </Accordion.Control>
            <Accordion.Panel>
              <Code block>{JSON.stringify(example, null, 2)}</Code>
              {enrichmentExample && (
                <>
                  <Text size="sm" my="xs">
                    {say([
                      'With consent, also:',
                      'Com o aceite, também:',
                      'Con la aceptación, también:',
                    ])}
                  </Text>
                  <Code block>{JSON.stringify(enrichmentExample, null, 2)}</Code>
                </>
              )}
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
    </Section>
  );
}
