import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { FormValues } from '../../common/form-values.ts';
import { invoiceWords } from '../../common/invoice-words.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import { useSession } from '../../platform/session.ts';
import { Dialog } from '../../ui/actions.tsx';
import { CheckField, Field } from '../../ui/fields.tsx';
import { Page, PageLink } from '../../ui/Page.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { words } from '../../ui/words.ts';
import { useReveal } from './use-reveal.ts';

const t = messages({
  add: ['Add payer', 'Adicionar responsável', 'Agregar responsable'],
  adult: [
    'This person is an adult',
    'Esta pessoa é maior de idade',
    'Esta persona es mayor de edad',
  ],
  search: ['Search by name or CPF', 'Buscar por nome ou CPF', 'Buscar por nombre o CPF'],
});

const PAYERS = graphql(`
  query Payers(
    $search: String
    $include: [InvoiceInclusion!]
    $revealStudents: Boolean
    $after: String
  ) {
    list: payers(
      search: $search
      include: $include
      revealStudents: $revealStudents
      after: $after
    ) {
      nodes {
        id
        name
        document
        email
        students {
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
  mutation CreatePayer($input: PayerInput!) {
    createPayer(input: $input) {
      payer {
        id
      }
    }
  }
`);

export function PayersPage(): ReactNode {
  const [reveal, revealSwitch] = useReveal();
  const [search, setSearch] = useState('');
  const navigate = useNavigate();

  async function create(send: Send, form: FormValues): Promise<void> {
    const input = {
      name: form.text('name'),
      document: form.text('document'),
      email: form.optional('email'),
    };
    await navigate((await send(CREATE, { input })).createPayer.payer.id);
  }
  const add = useSession().may('STAFF') && (
    <Dialog primary label={t('add')} onSubmit={create}>
      <Field name="name" label={words('name')} required />
      <Field name="document" label="CPF" inputMode="numeric" required />
      <Field name="email" type="email" label={words('email')} />
      <CheckField name="adult" label={t('adult')} required />
    </Dialog>
  );
  return (
    <Page title={invoiceWords('payers')} actions={add}>
      <Group>
        {revealSwitch}
        {reveal.revealStudents && (
          <Field
            name="search"
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            initial={search}
            onChange={() => setSearch('')}
            onKeyDown={({ key, currentTarget }) =>
              key === 'Enter' && setSearch(currentTarget.value.trim())
            }
          />
        )}
      </Group>
      <PagedTable
        query={PAYERS}
        variables={{ ...reveal, search: reveal.revealStudents ? search : null }}
        columns={[
          [invoiceWords('payer'), ({ id, name }) => <PageLink to={id}>{name}</PageLink>],
          ['CPF', ({ document }) => document],
          [words('email'), ({ email }) => email],
          [invoiceWords('students'), ({ students }) => students.map(({ name }) => name).join(', ')],
        ]}
      />
    </Page>
  );
}
