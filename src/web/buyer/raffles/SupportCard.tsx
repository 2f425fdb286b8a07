import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { dateTime } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { queryOf } from '../../common/queries.ts';
import { supportCategory, supportStatus } from '../../common/raffle-words.ts';
import type { Send } from '../../common/sender.ts';
import { Status } from '../../common/Status.tsx';
import type { Submit } from '../../common/use-form.ts';
import { graphql } from '../../generated/buyer/gql.ts';
import type { SupportCategory, SupportTicketsQuery } from '../../generated/buyer/graphql.ts';
import { Field, Form } from '../forms.tsx';
import { Waiting } from '../parts.tsx';

const t = messages({
  title: ['Help', 'Ajuda', 'Ayuda'],
  ask: ['Ask the organizer', 'Falar com a organização', 'Escribir a la organización'],
  topic: ['Topic', 'Tema', 'Tema'],
  subject: ['Subject', 'Assunto', 'Asunto'],
  message: ['Message', 'Mensagem', 'Mensaje'],
  reply: ['Your reply', 'Sua resposta', 'Tu respuesta'],
  send: ['Send', 'Enviar', 'Enviar'],
  you: ['You', 'Você', 'Tú'],
  organizer: ['Organizer', 'Organização', 'Organización'],
});

const TICKETS = graphql(`
  query SupportTickets($token: String!) {
    buyerSupportTickets(token: $token) {
      number
      status
      subject
      messages {
        author
        body
        createdAt
      }
    }
  }
`);

const OPEN = graphql(`
  mutation OpenTicket($token: String!, $input: OpenSupportTicketInput!) {
    openBuyerSupportTicket(token: $token, input: $input) {
      number
    }
  }
`);

const REPLY = graphql(`
  mutation Reply($token: String!, $number: String!, $message: String!) {
    replyAsBuyer(token: $token, number: $number, message: $message) {
      number
    }
  }
`);

const TOPICS: SupportCategory[] = [
  'BUYER_PAYMENT',
  'BUYER_TICKETS',
  'BUYER_PRIZE',
  'PRIVACY',
  'OTHER',
];

export function SupportCard({ token }: { token: string }): ReactNode {
  const query = useQuery({ ...queryOf(TICKETS, { token }), refetchInterval: 60_000 });
  const [isAsking, setAsking] = useState(false);
  async function open(send: Send, form: FormValues): Promise<void> {
    const input = {
      category: form.text<SupportCategory>('category'),
      subject: form.text('subject'),
      message: form.text('message'),
    };
    await send(OPEN, { token, input });
    setAsking(false);
  }
  if (!query.data) return <Waiting query={query} />;

  return (
    <section className="card">
      <h2>{t('title')}</h2>
      {query.data.buyerSupportTickets.map((ticket) => (
        <Conversation key={ticket.number} token={token} ticket={ticket} />
      ))}
      {isAsking ? (
        <Form primary className="stack" label={t('send')} fields={['subject']} onSubmit={open}>
          <label className="field">
            {t('topic')}
            <select name="category">
              {TOPICS.map((topic) => (
                <option key={topic} value={topic}>
                  {supportCategory(topic)}
                </option>
              ))}
            </select>
          </label>
          <Field label={t('subject')} name="subject" required />
          <label className="field">
            {t('message')}
            <textarea name="message" rows={4} required />
          </label>
        </Form>
      ) : (
        <button className="button" onClick={() => setAsking(true)}>
          {t('ask')}
        </button>
      )}
    </section>
  );
}

function Conversation({
  token,
  ticket,
}: {
  token: string;
  ticket: SupportTicketsQuery['buyerSupportTickets'][number];
}): ReactNode {
  const reply: Submit = (send, form) =>
    send(REPLY, { token, number: ticket.number, message: form.text('message') });
  const ownMessages = ticket.messages.filter(({ author }) => author === 'BUYER');
  return (
    <div className="stack">
      <div className="row spread">
        <h3>{ticket.subject}</h3>
        <Status value={ticket.status} label={supportStatus} />
      </div>
      {ticket.messages.map(({ author, body, createdAt }, index) => (
        <div key={index} className="note">
          <p className="muted">
            {t(author === 'BUYER' ? 'you' : 'organizer')} · {dateTime(createdAt)}
          </p>
          <p className="prose">{body}</p>
        </div>
      ))}
      {ticket.status !== 'CLOSED' && (
        <Form key={ownMessages.length} className="stack" label={t('send')} onSubmit={reply}>
          <label className="field">
            {t('reply')}
            <textarea name="message" rows={2} required />
          </label>
        </Form>
      )}
    </div>
  );
}
