import { Checkbox, Fieldset, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { Country, Product, TenantsQuery } from '../../generated/dashboard/graphql.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Choice, Field } from '../../ui/fields.tsx';
import { useProducts, useRestApis } from '../../ui/manifest.ts';
import { Page } from '../../ui/Page.tsx';
import { useShowOnce } from '../../ui/ShownOnce.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { countryName, words } from '../../ui/words.ts';
import { titles } from '../titles.ts';
import { usePlans } from './PlatformPage.tsx';

const t = messages({
  create: ['Create organization', 'Criar organização', 'Crear organización'],
  owner: ["Owner's e-mail", 'E-mail do proprietário', 'Correo del propietario'],
  link: [
    'Send this link to the owner',
    'Envie este link ao proprietário',
    'Envía este enlace al propietario',
  ],
  products: ['Products', 'Produtos', 'Productos'],
  apiOn: ['API on: {api}', 'API ligada: {api}', 'API activada: {api}'],
  ACTIVE: ['Active', 'Ativa', 'Activa'],
  SUSPENDED: ['Suspended', 'Suspensa', 'Suspendida'],
  PAUSED: ['Billing restricted', 'Cobrança restrita', 'Facturación restringida'],
});

const TENANTS = graphql(`
  query Tenants($after: String) {
    list: tenants(after: $after) {
      nodes {
        id
        name
        country
        products
        enabledApis
        suspended
        billingRestricted
        plan {
          name
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const CREATE = graphql(`
  mutation CreateTenant($input: CreateTenantInput!) {
    createTenant(input: $input) {
      invitationUrl
    }
  }
`);
const ADMINISTER = graphql(`
  mutation AdministerTenant($input: AdministerTenantInput!) {
    administerTenant(input: $input) {
      tenant {
        id
      }
    }
  }
`);

type Tenant = TenantsQuery['list']['nodes'][number];

function standingOf({ suspended, billingRestricted }: Tenant): 'SUSPENDED' | 'PAUSED' | 'ACTIVE' {
  if (suspended) return 'SUSPENDED';
  return billingRestricted ? 'PAUSED' : 'ACTIVE';
}

function PlanField({ initial }: { initial: string }): ReactNode {
  return (
    <Choice
      name="plan"
      label={words('plan')}
      options={usePlans().map(({ name }) => name)}
      initial={initial}
    />
  );
}

export function TenantsPage(): ReactNode {
  const showOnce = useShowOnce();
  async function create(send: Send, form: FormValues): Promise<void> {
    const { createTenant } = await send(CREATE, {
      input: {
        name: form.text('name'),
        country: form.text<Country>('country'),
        ownerEmail: form.text('ownerEmail'),
        plan: form.optional('plan'),
      },
    });
    showOnce(t('link'), createTenant.invitationUrl);
  }
  const add = (
    <Dialog primary label={t('create')} onSubmit={create}>
      <Field name="name" label={words('name')} required />
      <Choice
        name="country"
        label={words('country')}
        options={['BR', 'MX']}
        labelOf={countryName}
      />
      <Field name="ownerEmail" type="email" label={t('owner')} required />
      <PlanField initial="standard" />
    </Dialog>
  );
  return (
    <Page title={titles('tenants')} actions={add}>
      <PagedTable
        query={TENANTS}
        columns={[
          [words('name'), ({ name }) => name],
          [words('country'), ({ country }) => countryName(country)],
          [words('plan'), ({ plan }) => plan.name],
          [words('status'), (tenant) => <Status value={standingOf(tenant)} label={t} />],
          [words('actions'), (tenant) => <Administer tenant={tenant} />],
        ]}
      />
    </Page>
  );
}

function Administer({ tenant }: { tenant: Tenant }): ReactNode {
  const products = useProducts();
  const optInApis = useRestApis().filter(({ isOptIn }) => isOptIn);
  const save = (send: Send, form: FormValues): Promise<unknown> =>
    send(ADMINISTER, {
      input: {
        id: tenant.id,
        plan: form.text('plan'),
        products: form.all<Product>('product'),
        enabledApis: form.all('api'),
        suspended: form.checked('suspended'),
        billingRestricted: form.checked('billingRestricted'),
      },
    });
  return (
    <Dialog small label={words('edit')} warning={tenant.name} onSubmit={save}>
      <PlanField initial={tenant.plan.name} />
      <Fieldset legend={t('products')}>
        <Group>
          {products.map(({ id, name }) => (
            <Checkbox
              key={id}
              name="product"
              value={id}
              label={name}
              defaultChecked={tenant.products.includes(id)}
            />
          ))}
        </Group>
      </Fieldset>
      {optInApis.map(({ surface, label }) => (
        <Checkbox
          key={surface}
          name="api"
          value={surface}
          label={t('apiOn', { api: label })}
          defaultChecked={tenant.enabledApis.includes(surface)}
        />
      ))}
      <Checkbox
        name="billingRestricted"
        label={t('PAUSED')}
        defaultChecked={tenant.billingRestricted}
      />
      <Checkbox name="suspended" label={t('SUSPENDED')} defaultChecked={tenant.suspended} />
    </Dialog>
  );
}
