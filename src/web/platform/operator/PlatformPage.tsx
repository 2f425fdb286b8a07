import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { PlansQuery } from '../../generated/dashboard/graphql.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Field, NumberField } from '../../ui/fields.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import type { Column } from '../../ui/Table.tsx';
import { Table } from '../../ui/Table.tsx';
import { useData } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import { AuditTable } from '../AuditTable.tsx';
import { limitText, planLimit } from '../developers/PlanSummary.tsx';
import { useSession } from '../session.ts';
import { titles } from '../titles.ts';

const t = messages({
  plans: ['Plans', 'Planos', 'Planes'],
  create: ['Create plan', 'Criar plano', 'Crear plan'],
  start: ['Start maintenance', 'Iniciar manutenção', 'Iniciar mantenimiento'],
  end: ['End maintenance', 'Encerrar manutenção', 'Terminar mantenimiento'],
  effect: [
    'During maintenance every organization can read, but not change.',
    'Na manutenção, todas as organizações consultam, mas não alteram.',
    'En mantenimiento, todas las organizaciones consultan, pero no cambian.',
  ],
  yes: ['Yes', 'Sim', 'Sí'],
  no: ['No', 'Não', 'No'],
});

const PLANS = graphql(`
  query Plans {
    plans {
      name
      apiAccess
      requestsPerMinute
      activeKeys
      endpoints
      eventsPerDay
      gamesPerDay
      simulationsPerDay
    }
  }
`);
const SAVE_PLAN = graphql(`
  mutation SavePlan($input: SavePlanInput!) {
    savePlan(input: $input) {
      plan {
        name
      }
    }
  }
`);
const MAINTENANCE = graphql(`
  mutation SetMaintenance($on: Boolean!) {
    setMaintenance(on: $on)
  }
`);
const LOG = graphql(`
  query OperatorLog($after: String) {
    list: operatorAuditLog(after: $after) {
      ...AuditList
    }
  }
`);

type Plan = PlansQuery['plans'][number];

const QUOTAS = [
  'activeKeys',
  'endpoints',
  'eventsPerDay',
  'gamesPerDay',
  'simulationsPerDay',
] as const;

export function usePlans(): Plan[] {
  return useData(PLANS, {}).plans;
}

export function PlatformPage(): ReactNode {
  const { maintenance } = useSession();
  const toggle = (
    <Dialog
      danger={!maintenance}
      label={t(maintenance ? 'end' : 'start')}
      warning={t('effect')}
      onSubmit={(send) => send(MAINTENANCE, { on: !maintenance })}
    />
  );
  return (
    <Page title={titles('platform')} actions={toggle}>
      <Section title={t('plans')} actions={<PlanDialog />}>
        <Table
          rows={usePlans()}
          columns={[
            [words('name'), ({ name }) => name],
            [planLimit('apiAccess'), ({ apiAccess }) => t(apiAccess ? 'yes' : 'no')],
            [
              planLimit('requestsPerMinute'),
              ({ requestsPerMinute: limit }) => (limit ? limitText(limit) : planLimit('standard')),
            ],
            ...QUOTAS.map((quota): Column<Plan> => [
              planLimit(quota),
              (plan) => limitText(plan[quota]),
            ]),
            [words('actions'), (plan) => <PlanDialog plan={plan} />],
          ]}
        />
      </Section>
      <Section title={titles('audit')}>
        <AuditTable query={LOG} />
      </Section>
    </Page>
  );
}

function savePlan(send: Send, form: FormValues): Promise<unknown> {
  const limits = Object.fromEntries(
    ['requestsPerMinute', ...QUOTAS].map((name) => [name, form.optionalNumber(name)]),
  );
  return send(SAVE_PLAN, {
    input: { name: form.text('name'), apiAccess: form.checked('apiAccess'), ...limits },
  });
}

function PlanDialog({ plan }: { plan?: Plan }): ReactNode {
  return (
    <Dialog small={Boolean(plan)} label={plan ? words('edit') : t('create')} onSubmit={savePlan}>
      <Field
        name="name"
        label={words('name')}
        initial={plan?.name}
        readOnly={Boolean(plan)}
        required
      />
      <Checkbox
        name="apiAccess"
        label={planLimit('apiAccess')}
        defaultChecked={plan?.apiAccess ?? true}
      />
      <NumberField
        name="requestsPerMinute"
        label={planLimit('requestsPerMinute')}
        placeholder={planLimit('standard')}
        initial={plan?.requestsPerMinute}
      />
      {QUOTAS.map((quota) => (
        <NumberField
          key={quota}
          name={quota}
          label={planLimit(quota)}
          placeholder={words('unlimited')}
          initial={plan?.[quota]}
        />
      ))}
    </Dialog>
  );
}
