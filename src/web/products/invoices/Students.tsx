import { Group, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormValues } from '../../common/form-values.ts';
import { reais } from '../../common/format.ts';
import { invoiceWords } from '../../common/invoice-words.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { StudentRowFragment } from '../../generated/dashboard/graphql.ts';
import { useSession } from '../../platform/session.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Field, NumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/Page.tsx';
import { Table } from '../../ui/Table.tsx';
import { words } from '../../ui/words.ts';
import { ChargeFields, readCharge } from './charge-fields.tsx';
import { Correct, Erase, filledIn, PersonFields } from './person-dialogs.tsx';

const t = messages({
  add: ['Add student', 'Adicionar aluno', 'Agregar alumno'],
  inside: [
    "A student's data never leaves through a webhook, a key or a payment.",
    'Os dados do aluno nunca saem por webhook, chave ou pagamento.',
    'Los datos del alumno nunca salen por un webhook, una llave o un pago.',
  ],
  plans: ['Tuition', 'Mensalidades', 'Mensualidades'],
  plan: [
    '{amount} on day {dueDay}, {first} to {last}',
    '{amount} no dia {dueDay}, de {first} a {last}',
    '{amount} el día {dueDay}, de {first} a {last}',
  ],
  ended: ['ended', 'encerrado', 'terminado'],
  create: ['Create plan', 'Criar plano', 'Crear plan'],
  dueDay: ['Due on day', 'Dia do vencimento', 'Día de vencimiento'],
  daysAhead: ['Issued days before', 'Emitir dias antes', 'Emitir días antes'],
  firstPeriod: ['First month', 'Primeiro mês', 'Primer mes'],
  lastPeriod: ['Last month', 'Último mês', 'Último mes'],
  end: ['End plan', 'Encerrar plano', 'Terminar plan'],
  stays: [
    'Invoices that it has issued stay.',
    'As faturas já emitidas continuam.',
    'Las facturas ya emitidas se conservan.',
  ],
});

export const studentFields = graphql(`
  fragment StudentRow on Student {
    id
    name
    document
    birthDate
    tuitionPlans {
      id
      amountCents
      dueDay
      firstPeriod
      lastPeriod
      nextIssueOn
    }
  }
`);
const CREATE = graphql(`
  mutation CreateStudent($input: StudentInput!) {
    createStudent(input: $input) {
      student {
        id
      }
    }
  }
`);
const UPDATE = graphql(`
  mutation UpdateStudent($id: ID!, $input: StudentInput!) {
    updateStudent(id: $id, input: $input) {
      student {
        id
      }
    }
  }
`);
const ERASE = graphql(`
  mutation EraseStudent($id: ID!) {
    eraseStudent(id: $id) {
      student {
        id
      }
    }
  }
`);
const CREATE_PLAN = graphql(`
  mutation CreateTuitionPlan($input: CreateTuitionPlanInput!) {
    createTuitionPlan(input: $input) {
      tuitionPlan {
        id
      }
    }
  }
`);
const END_PLAN = graphql(`
  mutation EndTuitionPlan($id: ID!) {
    endTuitionPlan(id: $id) {
      tuitionPlan {
        id
      }
    }
  }
`);

const FIELDS = ['name' as const, 'document' as const, 'birthDate' as const];

interface Props {
  payerId: string;
  students: StudentRowFragment[];
  mayAdd: boolean;
}

export function Students({ payerId, students, mayAdd }: Props): ReactNode {
  const { may } = useSession();
  const add = mayAdd && (
    <Dialog
      label={t('add')}
      onSubmit={(send, form) => send(CREATE, { input: { payerId, ...filledIn(form, FIELDS) } })}
    >
      <PersonFields fields={FIELDS} required="name" />
    </Dialog>
  );
  return (
    <Section title={invoiceWords('students')} about={t('inside')} actions={add}>
      <Table
        rows={students}
        columns={[
          [
            words('name'),
            ({ name, document, birthDate }) =>
              [name, document, birthDate].filter(Boolean).join(' · '),
          ],
          [
            t('plans'),
            ({ tuitionPlans }) => (
              <div>
                {tuitionPlans.map((plan) => (
                  <Plan key={plan.id} plan={plan} />
                ))}
              </div>
            ),
          ],
          [
            words('actions'),
            ({ id, name }) => (
              <Group gap="xs">
                {mayAdd && <CreatePlan studentId={id} />}
                {may('STAFF') && (
                  <Correct
                    small
                    fields={FIELDS}
                    run={(send, input) => send(UPDATE, { id, input })}
                  />
                )}
                {may('OWNER') && <Erase small who={name} run={(send) => send(ERASE, { id })} />}
              </Group>
            ),
          ],
        ]}
      />
    </Section>
  );
}

function Plan({ plan }: { plan: StudentRowFragment['tuitionPlans'][number] }): ReactNode {
  const { id, amountCents, dueDay, firstPeriod: first, lastPeriod: last, nextIssueOn } = plan;
  const mayEnd = useSession().may('STAFF') && nextIssueOn;
  return (
    <Group gap="xs">
      {t('plan', { amount: reais(amountCents), dueDay, first, last })}
      {!nextIssueOn && ` (${t('ended')})`}
      {mayEnd && (
        <Dialog
          small
          label={t('end')}
          warning={t('stays')}
          onSubmit={(send) => send(END_PLAN, { id })}
        />
      )}
    </Group>
  );
}

function CreatePlan({ studentId }: { studentId: string }): ReactNode {
  function create(send: Send, form: FormValues): Promise<unknown> {
    const days = { dueDay: form.number('dueDay'), daysAhead: form.number('daysAhead') };
    const months = { firstPeriod: form.text('firstPeriod'), lastPeriod: form.text('lastPeriod') };
    return send(CREATE_PLAN, { input: { studentId, ...readCharge(form), ...days, ...months } });
  }
  return (
    <Dialog small label={t('create')} onSubmit={create}>
      <ChargeFields />
      <SimpleGrid cols={2}>
        <NumberField name="dueDay" label={t('dueDay')} initial={10} required />
        <NumberField name="daysAhead" label={t('daysAhead')} initial={10} required />
        <Field
          name="firstPeriod"
          type="month"
          placeholder="2027-02"
          label={t('firstPeriod')}
          required
        />
        <Field
          name="lastPeriod"
          type="month"
          placeholder="2027-12"
          label={t('lastPeriod')}
          required
        />
      </SimpleGrid>
    </Dialog>
  );
}
