import type { ReactNode } from 'react';
import type { FormValues } from '../../../common/form-values.ts';
import { dateTime } from '../../../common/format.ts';
import { supportCategory, supportStatus } from '../../../common/raffle-words.ts';
import type { Send } from '../../../common/sender.ts';
import { Status } from '../../../common/Status.tsx';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { SupportCategory, TicketRowFragment } from '../../../generated/dashboard/graphql.ts';
import { Dialog } from '../../../ui/actions.tsx';
import { Choice, Field, LongField } from '../../../ui/fields.tsx';
import { Page, PageLink } from '../../../ui/Page.tsx';
import type { Column } from '../../../ui/Table.tsx';
import { PagedTable } from '../../../ui/Table.tsx';
import { words } from '../../../ui/words.ts';
import { useReveal } from '../use-reveal.tsx';
import { raffleWords } from '../words.ts';
import { supportWords as t } from './words.ts';

graphql(`
  fragment TicketRow on SupportTicket {
    id
    number
    subject
    scope
    tenantName
    category
    status
    priority
    updatedAt
  }
`);
const INBOX = graphql(`
  query Inbox($include: [OrderInclusion!], $after: String) {
    list: supportTickets(include: $include, after: $after) {
      nodes {
        ...TicketRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const OPERATOR_INBOX = graphql(`
  query OperatorInbox($after: String) {
    list: operatorTickets(after: $after) {
      nodes {
        ...TicketRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const OPEN = graphql(`
  mutation OpenTicket($input: OpenSupportTicketInput!) {
    openSupportTicket(input: $input) {
      ticket {
        id
      }
    }
  }
`);

const COLUMNS: Column<TicketRowFragment>[] = [
  [
    t('subject'),
    ({ id, number, subject }) => (
      <PageLink to={id}>
        {number} · {subject}
      </PageLink>
    ),
  ],
  [t('from'), ({ scope, tenantName }) => (scope === 'BUYER_ORG' ? t('BUYER') : tenantName)],
  [t('topic'), ({ category }) => supportCategory(category)],
  [words('status'), ({ status }) => <Status value={status} label={supportStatus} />],
  [t('priority'), ({ priority }) => <Status value={priority} label={t} />],
  [words('when'), ({ updatedAt }) => dateTime(updatedAt)],
];

function openTicket(send: Send, form: FormValues): Promise<unknown> {
  return send(OPEN, {
    input: {
      category: form.text<SupportCategory>('category'),
      subject: form.text('subject'),
      message: form.text('message'),
    },
  });
}

export function InboxPage(): ReactNode {
  const { include, revealSwitch } = useReveal();
  const ask = (
    <Dialog label={t('askOperator')} onSubmit={openTicket}>
      <Choice
        name="category"
        label={t('topic')}
        options={['TECHNICAL', 'BILLING', 'OTHER']}
        labelOf={supportCategory}
      />
      <Field name="subject" label={t('subject')} required />
      <LongField name="message" label={t('message')} required />
    </Dialog>
  );
  return (
    <Page
      title={raffleWords('support')}
      actions={
        <>
          {revealSwitch}
          {ask}
        </>
      }
    >
      <PagedTable query={INBOX} variables={{ include }} columns={COLUMNS} />
    </Page>
  );
}

export function OperatorInboxPage(): ReactNode {
  return (
    <Page title={raffleWords('operatorSupport')}>
      <PagedTable query={OPERATOR_INBOX} columns={COLUMNS} />
    </Page>
  );
}
