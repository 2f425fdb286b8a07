import { Alert, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { fieldProblems } from '../../../../wording/field-problems.ts';
import { request } from '../../../common/api.ts';
import { downloadJson } from '../../../common/download.ts';
import { fieldError } from '../../../common/explain.ts';
import type { FormValues } from '../../../common/form-values.ts';
import { count, dateTime, padded } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import { drawMethod, drawWords } from '../../../common/raffle-words.ts';
import type { Send } from '../../../common/sender.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { DrawsQuery } from '../../../generated/dashboard/graphql.ts';
import { useSession } from '../../../platform/session.ts';
import { Action, Dialog } from '../../../ui/actions.tsx';
import { Field } from '../../../ui/fields.tsx';
import { Facts, PageLink, Section } from '../../../ui/Page.tsx';
import { Table } from '../../../ui/Table.tsx';
import { useData } from '../../../ui/use-data.ts';
import { raffleWords } from '../words.ts';
import { ContestFields, readContest } from './ContestFields.tsx';
import type { Raffle } from './use-raffle.ts';

const t = messages({
  notYet: [
    'The draw begins when sales close.',
    'O sorteio começa quando as vendas são encerradas.',
    'El sorteo empieza cuando se cierra la venta.',
  ],
  commit: ['Name the contest', 'Indicar o concurso', 'Indicar el sorteo'],
  binding: [
    'It must be still to come, and cannot be changed afterwards.',
    'Ele deve ser futuro e não pode ser trocado depois.',
    'Debe ser futuro y no se puede cambiar después.',
  ],
  run: ['Enter the result', 'Informar o resultado', 'Capturar el resultado'],
  correct: ['Correct the result', 'Corrigir o resultado', 'Corregir el resultado'],
  reason: ['Reason, which becomes public', 'Motivo, que será público', 'Motivo, que será público'],
  lotteryPrize: [
    'Lottery prize {place}',
    '{place}º prêmio da loteria',
    'Premio {place} de la lotería',
  ],
  publish: ['Publish the result', 'Publicar o resultado', 'Publicar el resultado'],
  final: [
    'The winners become public and final.',
    'Os ganhadores se tornam públicos e definitivos.',
    'Los ganadores se vuelven públicos y definitivos.',
  ],
  published: ['Published', 'Publicado em', 'Publicado'],
  prize: ['Prize', 'Prêmio', 'Premio'],
});

const DRAWS = graphql(`
  query Draws($raffleId: ID!) {
    draws(raffleId: $raffleId, first: 50) {
      nodes {
        id
        commitment
        result
        officialResult
        voidReason
        publishedAt
        contest {
          name
          drawsAt
        }
        winners {
          prize
          number
          ticketCode
        }
      }
    }
  }
`);
const PROOF = graphql(`
  query DrawProof($raffleId: ID!) {
    publicDrawProof(raffleId: $raffleId)
  }
`);
const COMMIT = graphql(`
  mutation Commit($raffleId: ID!, $contest: ContestInput!) {
    commitToContest(raffleId: $raffleId, contest: $contest) {
      draw {
        id
      }
    }
  }
`);
const EXECUTE = graphql(`
  mutation ExecuteDraw($input: ExecuteDrawInput!) {
    executeDraw(input: $input) {
      draw {
        id
      }
    }
  }
`);
const PUBLISH = graphql(`
  mutation PublishDraw($raffleId: ID!) {
    publishDraw(raffleId: $raffleId) {
      draw {
        id
      }
    }
  }
`);

type Draw = DrawsQuery['draws']['nodes'][number];

export function DrawPanel({ raffle }: { raffle: Raffle }): ReactNode {
  const raffleId = raffle.id;
  const draws = useData(DRAWS, { raffleId }).draws.nodes;
  const tickets = raffle.frozenTickets;
  const downloadProof = async (): Promise<void> =>
    downloadJson('proof.json', (await request(PROOF, { raffleId })).publicDrawProof);
  const actions = (
    <>
      {useSession().may('STAFF') && raffle.status === 'CLOSED' && (
        <NextStep raffle={raffle} latest={draws[0]} />
      )}
      {draws.some(({ publishedAt }) => publishedAt) && (
        <Action label={drawWords('proof')} run={downloadProof} />
      )}
    </>
  );
  return (
    <Stack>
      <Section
        title={drawMethod(raffle.drawRule.method)}
        about={!tickets && t('notYet')}
        actions={actions}
      >
        {tickets && (
          <Facts
            columns={2}
            facts={[
              [drawWords('tickets'), count(tickets.count)],
              [drawWords('ticketsHash'), tickets.sha256],
            ]}
          />
        )}
      </Section>
      {draws.map((draw) => (
        <Attempt key={draw.id} raffle={raffle} draw={draw} />
      ))}
    </Stack>
  );
}

function NextStep({ raffle, latest }: { raffle: Raffle; latest?: Draw }): ReactNode {
  const raffleId = raffle.id;
  async function commit(send: Send, form: FormValues): Promise<void> {
    const contest = readContest(form);
    if (!contest) throw fieldError('contest.drawsAt', fieldProblems.required());
    await send(COMMIT, { raffleId, contest });
  }
  if (!latest || latest.publishedAt) {
    return (
      <Dialog primary label={t('commit')} warning={t('binding')} onSubmit={commit}>
        <ContestFields required />
      </Dialog>
    );
  }

  const places = raffle.country === 'BR' ? [1, 2, 3, 4, 5] : [1, 2, 3];
  const execute = (send: Send, form: FormValues): Promise<unknown> =>
    send(EXECUTE, {
      input: {
        raffleId,
        result: form.all('result'),
        correctionReason: form.optional('correctionReason'),
      },
    });
  return (
    <>
      {latest.result && (
        <Dialog
          primary
          label={t('publish')}
          warning={t('final')}
          onSubmit={(send) => send(PUBLISH, { raffleId })}
        />
      )}
      <Dialog
        primary={!latest.result}
        label={t(latest.result ? 'correct' : 'run')}
        warning={latest.contest.name}
        onSubmit={execute}
      >
        {places.map((place) => (
          <Field
            key={place}
            name="result"
            inputMode="numeric"
            label={t('lotteryPrize', { place })}
            initial={latest.officialResult?.[place - 1]}
            required
          />
        ))}
        {latest.result && <Field name="correctionReason" label={t('reason')} required />}
      </Dialog>
    </>
  );
}

function Attempt({ raffle, draw }: { raffle: Raffle; draw: Draw }): ReactNode {
  return (
    <Section title={draw.contest.name} about={dateTime(draw.contest.drawsAt)}>
      <Facts
        columns={2}
        facts={[
          [drawWords('result'), draw.result?.join(' · ')],
          [drawWords('commitment'), draw.commitment],
          [t('published'), draw.publishedAt && dateTime(draw.publishedAt)],
        ]}
      />
      {draw.voidReason && (
        <Alert color="yellow">
          {drawWords('voided')}: {draw.voidReason}
        </Alert>
      )}
      {draw.result && !draw.voidReason && (
        <Table
          rows={draw.winners}
          empty={drawWords('noWinner')}
          columns={[
            [t('prize'), ({ prize }) => raffle.prizes[prize - 1]?.title],
            [
              drawWords('formula'),
              ({ number }) => (
                <PageLink to={`?search=${number}`}>{padded(number, raffle)}</PageLink>
              ),
            ],
            [raffleWords('tickets'), ({ ticketCode }) => ticketCode],
          ]}
        />
      )}
    </Section>
  );
}
