import { Alert, Button, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { startTransition, useState } from 'react';
import { FormValues } from '../../../common/form-values.ts';
import { dateTime } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import type { Send } from '../../../common/sender.ts';
import { Status } from '../../../common/Status.tsx';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { LabProjectQuery, SimulationKind } from '../../../generated/dashboard/graphql.ts';
import { useSession } from '../../../platform/session.ts';
import { Action, Dialog } from '../../../ui/actions.tsx';
import { Field, NumberField } from '../../../ui/fields.tsx';
import { Page, Section } from '../../../ui/Page.tsx';
import { useData, useRouteId } from '../../../ui/use-data.ts';
import { words } from '../../../ui/words.ts';
import { useLotteryName } from '../use-lotteries.tsx';
import { lotteryWords } from '../words.ts';
import { Outcome } from './Outcome.tsx';

const t = messages({
  BACKTEST: ['Back-test', 'Teste no histórico', 'Prueba histórica'],
  MONTE_CARLO: ['Monte Carlo', 'Monte Carlo', 'Montecarlo'],
  draws: ['Draws', 'Sorteios', 'Sorteos'],
  heading: [
    '{kind} of {draws, number} draws',
    '{kind} de {draws, number} sorteios',
    '{kind} de {draws, number} sorteos',
  ],
  cancel: ['Cancel', 'Cancelar', 'Cancelar'],
  QUEUED: ['Queued', 'Na fila', 'En cola'],
  RUNNING: ['Running', 'Em andamento', 'En curso'],
  COMPLETED: ['Completed', 'Concluída', 'Terminada'],
  FAILED: ['Failed', 'Falhou', 'Falló'],
  CANCELLED: ['Cancelled', 'Cancelada', 'Cancelada'],
});

const PROJECT = graphql(`
  query LabProject($id: ID!, $first: Int) {
    labProject(id: $id) {
      name
      lottery
    }
    simulations(projectId: $id, first: $first) {
      nodes {
        id
        kind
        draws
        seed
        status
        progress
        error
        createdAt
        result {
          ...Outcome
        }
      }
      pageInfo {
        hasNextPage
      }
    }
  }
`);
const START = graphql(`
  mutation StartSimulation($input: StartSimulationInput!) {
    startSimulation(input: $input) {
      simulation {
        id
      }
    }
  }
`);
const CANCEL = graphql(`
  mutation CancelSimulation($id: ID!) {
    cancelSimulation(id: $id) {
      simulation {
        id
      }
    }
  }
`);

type Simulation = LabProjectQuery['simulations']['nodes'][number];

function isUnderWay({ status }: Simulation): boolean {
  return status === 'QUEUED' || status === 'RUNNING';
}

export function ProjectPage(): ReactNode {
  const id = useRouteId();
  const [first, setFirst] = useState(3);
  const { labProject, simulations } = useData(
    PROJECT,
    { id, first },
    (data) => data.simulations.nodes.some(isUnderWay) && 500,
  );
  const nameOf = useLotteryName();

  const start =
    (kind: SimulationKind) =>
    (send: Send, form: FormValues): Promise<unknown> => {
      const sizes = Object.fromEntries(
        ['fromContest', 'toContest', 'draws'].map((name) => [name, form.optionalNumber(name)]),
      );
      return send(START, {
        input: { projectId: id, kind, seed: form.optional('seed'), ...sizes },
      });
    };
  const actions = useSession().may('STAFF') && (
    <>
      <Dialog label={t('MONTE_CARLO')} onSubmit={start('MONTE_CARLO')}>
        <NumberField name="draws" label={t('draws')} initial={10_000} required />
        <Field name="seed" label={lotteryWords('seed')} />
      </Dialog>
      <Dialog primary label={t('BACKTEST')} onSubmit={start('BACKTEST')}>
        <NumberField name="fromContest" label={lotteryWords('firstContest')} />
        <NumberField name="toContest" label={lotteryWords('lastContest')} />
        <Field name="seed" label={lotteryWords('seed')} />
      </Dialog>
    </>
  );
  return (
    <Page
      title={labProject.name}
      about={`${nameOf(labProject.lottery)}. ${lotteryWords('independent')}`}
      actions={actions}
    >
      {simulations.nodes.length === 0 && <Text c="dimmed">{words('nothing')}</Text>}
      {simulations.nodes.map((simulation) => (
        <SimulationCard key={simulation.id} simulation={simulation} />
      ))}
      {simulations.pageInfo.hasNextPage && first < 100 && (
        <Button
          variant="default"
          onClick={() => startTransition(() => setFirst(Math.min(100, 2 * first)))}
        >
          {words('more')}
        </Button>
      )}
    </Page>
  );
}

function SimulationCard({ simulation }: { simulation: Simulation }): ReactNode {
  const { id, kind, draws, seed, status, progress, error, result, createdAt } = simulation;
  const mayCancel = useSession().may('STAFF') && isUnderWay(simulation);
  return (
    <Section
      title={t('heading', { kind: t(kind), draws })}
      about={`${dateTime(createdAt)} · ${lotteryWords('seed')}: ${seed}`}
      actions={
        <>
          <Status value={status} label={t} />
          {mayCancel && <Action small label={t('cancel')} run={(send) => send(CANCEL, { id })} />}
        </>
      }
    >
      {isUnderWay(simulation) && (
        <Progress animated aria-label={t('RUNNING')} value={100 * progress} />
      )}
      {error && <Alert color="red">{error}</Alert>}
      {result && <Outcome result={result} />}
    </Section>
  );
}
