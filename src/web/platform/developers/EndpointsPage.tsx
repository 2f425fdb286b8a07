import type { ReactNode } from 'react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { Product } from '../../generated/dashboard/graphql.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useProductName } from '../../ui/manifest.ts';
import { Page, PageLink } from '../../ui/Page.tsx';
import { useShowOnce } from '../../ui/ShownOnce.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { words } from '../../ui/words.ts';
import { useSession } from '../session.ts';
import { titles } from '../titles.ts';
import { EndpointFields, readEndpoint } from './EndpointFields.tsx';
import { endpointStatus, webhookWords } from './webhook-words.ts';

const t = messages({
  add: ['Add endpoint', 'Adicionar endpoint', 'Agregar endpoint'],
  none: [
    'Add an endpoint, and Kermes tells your server about each event.',
    'Adicione um endpoint e o Kermes avisa seu servidor de cada evento.',
    'Agrega un endpoint y Kermes avisará a tu servidor de cada evento.',
  ],
});

const ENDPOINTS = graphql(`
  query Endpoints($after: String) {
    list: webhookEndpoints(after: $after) {
      nodes {
        id
        url
        name
        product
        status
        consecutiveFailures
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const CREATE = graphql(`
  mutation CreateEndpoint($input: CreateWebhookEndpointInput!) {
    createWebhookEndpoint(input: $input) {
      secret
      endpoint {
        id
      }
    }
  }
`);

export function EndpointsPage(): ReactNode {
  const productName = useProductName();
  const products = useSession().tenant?.products ?? [];
  const [product, setProduct] = useState(products[0]);
  const showOnce = useShowOnce();
  const navigate = useNavigate();
  async function create(send: Send, form: FormValues): Promise<void> {
    const input = { product: form.text<Product>('product'), ...readEndpoint(form) };
    const { secret, endpoint } = (await send(CREATE, { input })).createWebhookEndpoint;
    showOnce(webhookWords('secret'), secret);
    await navigate(endpoint.id);
  }
  const add = product && (
    <Dialog primary label={t('add')} onSubmit={create}>
      <Choice
        name="product"
        label={webhookWords('product')}
        options={products}
        labelOf={productName}
        value={product}
        onChange={({ target }) => setProduct(target.value as Product)}
      />
      <EndpointFields product={product} />
    </Dialog>
  );
  return (
    <Page title={titles('webhooks')} actions={add}>
      <PagedTable
        query={ENDPOINTS}
        empty={t('none')}
        columns={[
          ['URL', ({ id, url }) => <PageLink to={id}>{url}</PageLink>],
          [words('name'), ({ name }) => name],
          [webhookWords('product'), (endpoint) => productName(endpoint.product)],
          [words('status'), ({ status }) => <Status value={status} label={endpointStatus} />],
          [webhookWords('failures'), ({ consecutiveFailures }) => consecutiveFailures],
        ]}
      />
    </Page>
  );
}
