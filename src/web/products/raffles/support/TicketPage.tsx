import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '../../../common/form-values.ts';
import { dateTime } from '../../../common/format.ts';
import { supportStatus } from '../../../common/raffle-words.ts';
import type { Send } from '../../../common/sender.ts';
import { Status } from '../../../common/Status.tsx';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type {
  ConversationFragment,
  UpdateSupportTicketInput,
} from '../../../generated/dashboard/graphql.ts';
import { useMembers } from '../../../platform/organization/use-members.ts';
import { Dialog } from '../../../ui/actions.tsx';
import { Choice, LongField } from '../../../ui/fields.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Page, PageLink } from '../../../ui/Page.tsx';
import { useData, useRouteId } from '../../../ui/use-data.ts';
import { words } from '../../../ui/words.ts';
import { useReveal } from '../use-reveal.tsx';
import { raffleWords } from '../words.ts';
import { PRIORITIES, supportWords as t, TICKET_STATUSES } from './words.ts';

graphql(`
  fragment Conversation on SupportTicket {
    id
    number
    subject
    status
    priority
    assigneeId
    orderId
    tenantName
    messages {
      id
      author
      body
      createdAt
    }
  }
`);
const TICKET = graphql(`
  query Ticket($id: ID!, $include: [OrderInclusion!]) {
    supportTicket(id: $id, include: $include) {
      ...Conversation
    }
  }
`);
const REPLY = graphql(`
  mutation ReplyToTicket($id: ID!, $message: String!) {
    replyToSupportTicket(id: $id, message: $message) {
      ticket {
        id
      }
    }
  }
`);
const UPDATE = graphql(`
  mutation UpdateTicket($input: UpdateSupportTicketInput!) {
    updateSupportTicket(input: $input) {
      ticket {
        id
      }
    }
  }
`);
const OPERATOR_TICKET = graphql(`
  query OperatorTicket($id: ID!) {
    operatorTicket(id: $id) {
      ...Conversation
    }
  }
`);
const OPERATOR_REPLY = graphql(`
  mutation ReplyAsOperator($id: ID!, $message: String!) {
    replyToOperatorTicket(id: $id, message: $message) {
      ticket {
        id
      }
    }
  }
`);
const OPERATOR_UPDATE = graphql(`
  mutation UpdateAsOperator($input: UpdateSupportTicketInput!) {
    updateOperatorTicket(input: $input) {
      ticket {
        id
      }
    }
  }
`);

export function TicketPage(): ReactNode {
  const id = useRouteId();
  const { include, revealSwitch } = useReveal();
  const ticket = useData(TICKET, { id, include }).supportTicket;
  return (
    <Conversation
      ticket={ticket}
      reply={(send, message) => send(REPLY, { id, message })}
      update={(send, input) => send(UPDATE, { input })}
    >
      {ticket.orderId && revealSwitch}
    </Conversation>
  );
}

export function OperatorTicketPage(): ReactNode {
  const id = useRouteId();
  const ticket = useData(OPERATOR_TICKET, { id }).operatorTicket;
  return (
    <Conversation
      ticket={ticket}
      reply={(send, message) => send(OPERATOR_REPLY, { id, message })}
      update={(send, input) => send(OPERATOR_UPDATE, { input })}
    />
  );
}

interface Props {
  ticket: ConversationFragment;
  reply: (send: Send, message: string) => Promise<unknown>;
  update: (send: Send, input: UpdateSupportTicketInput) => Promise<unknown>;
  children?: ReactNode;
}

function Conversation({ ticket, reply, update, children }: Props): ReactNode {
  const { id, orderId, messages } = ticket;
  const save = (send: Send, form: FormValues): Promise<unknown> =>
    update(send, {
      id,
      status: form.optional('status'),
      priority: form.optional('priority'),
      assigneeId: orderId ? form.optional('assigneeId') : undefined,
    });
  const edit = (
    <Dialog label={words('edit')} onSubmit={save}>
      <Choice
        name="status"
        label={words('status')}
        options={TICKET_STATUSES}
        labelOf={supportStatus}
        initial={ticket.status}
      />
      <Choice
        name="priority"
        label={t('priority')}
        options={PRIORITIES}
        labelOf={t}
        initial={ticket.priority}
      />
      {orderId && <AssigneeField initial={ticket.assigneeId} />}
    </Dialog>
  );
  return (
    <Page
      title={`${ticket.number} · ${ticket.subject}`}
      badge={<Status value={ticket.status} label={supportStatus} />}
      about={
        orderId ? (
          <PageLink to={`/app/orders/${orderId}`}>{raffleWords('order')}</PageLink>
        ) : (
          ticket.tenantName
        )
      }
      actions={
        <>
          {children}
          {edit}
        </>
      }
    >
      {messages.map((message) => (
        <Paper key={message.id} withBorder p="md">
          <Text size="xs" c="dimmed">
            {t(message.author)} · {dateTime(message.createdAt)}
          </Text>
          <Text size="sm" className="prose">
            {message.body}
          </Text>
        </Paper>
      ))}
      {ticket.status !== 'CLOSED' && (
        <Form
          key={messages.length}
          label={t('reply')}
          onSubmit={(send, form) => reply(send, form.text('message'))}
        >
          <LongField name="message" label={t('message')} required />
        </Form>
      )}
    </Page>
  );
}

function AssigneeField({ initial }: { initial: string | null }): ReactNode {
  const staff = useMembers().filter(({ role }) => role !== 'VIEWER');
  const names = new Map(staff.map(({ user }) => [user.id, user.name]));
  return (
    <Choice
      name="assigneeId"
      label={t('assignee')}
      blank="—"
      options={[...names.keys()]}
      labelOf={(id) => names.get(id) ?? id}
      initial={initial}
    />
  );
}
