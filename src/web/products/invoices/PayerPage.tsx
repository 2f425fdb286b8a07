import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { downloadJson } from '../../common/download.ts';
import { FormValues } from '../../common/form-values.ts';
import { invoiceWords } from '../../common/invoice-words.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { InvoiceKind, PayerDetailsQuery } from '../../generated/dashboard/graphql.ts';
import { useSession } from '../../platform/session.ts';
import { Action, Dialog } from '../../ui/actions.tsx';
import { Choice, Field, LongField } from '../../ui/fields.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { useData, useRouteId } from '../../ui/use-data.ts';
import { ChargeFields, readCharge } from './charge-fields.tsx';
import { InvoiceTable } from './InvoicesPage.tsx';
import { Correct, Erase } from './person-dialogs.tsx';
import { Students } from './Students.tsx';
import { useReveal } from './use-reveal.ts';

const t = messages({
  issue: ['Issue an invoice', 'Emitir fatura', 'Emitir una factura'],
  kind: ['Kind', 'Tipo', 'Tipo'],
  TUITION: ['Tuition', 'Mensalidade', 'Mensualidad'],
  ENROLLMENT: ['Enrollment', 'Matrícula', 'Inscripción'],
  MATERIALS: ['Materials', 'Material', 'Material'],
  TRANSPORT: ['Transport', 'Transporte', 'Transporte'],
  MEALS: ['Meals', 'Alimentação', 'Comidas'],
  ACTIVITY: ['Activity', 'Atividade', 'Actividad'],
  OTHER: ['Other', 'Outro', 'Otro'],
  report: ['Download their data', 'Baixar os dados', 'Descargar sus datos'],
});

const PAYER = graphql(`
  query PayerDetails($id: ID!, $include: [InvoiceInclusion!], $revealStudents: Boolean) {
    payer(id: $id, include: $include, revealStudents: $revealStudents) {
      id
      name
      document
      email
      students {
        ...StudentRow
      }
    }
  }
`);
const ISSUE = graphql(`
  mutation CreateInvoice($input: CreateInvoiceInput!) {
    createInvoice(input: $input) {
      invoice {
        id
      }
    }
  }
`);
const UPDATE = graphql(`
  mutation UpdatePayer($id: ID!, $input: PayerInput!) {
    updatePayer(id: $id, input: $input) {
      payer {
        id
      }
    }
  }
`);
const REPORT = graphql(`
  mutation PayerAccessReport($id: ID!) {
    createPayerAccessReport(id: $id) {
      report
    }
  }
`);
const ERASE = graphql(`
  mutation ErasePayer($id: ID!) {
    erasePayer(id: $id) {
      payer {
        id
      }
    }
  }
`);

const KINDS: InvoiceKind[] = [
  'TUITION',
  'ENROLLMENT',
  'MATERIALS',
  'TRANSPORT',
  'MEALS',
  'ACTIVITY',
  'OTHER',
];

type Payer = PayerDetailsQuery['payer'];

export function PayerPage(): ReactNode {
  const id = useRouteId();
  const [reveal, revealSwitch] = useReveal();
  const { payer } = useData(PAYER, { id, ...reveal });
  const { may } = useSession();
  const mayChange = may('STAFF') && payer.document !== null;

  const report = async (send: Send): Promise<void> =>
    downloadJson('payer.json', (await send(REPORT, { id })).createPayerAccessReport.report);
  const actions = (
    <>
      {may('OWNER') && <Action label={t('report')} run={report} />}
      {may('OWNER') && mayChange && <Erase who={payer.name} run={(send) => send(ERASE, { id })} />}
      {mayChange && (
        <>
          <Correct
            fields={['name', 'document', 'email']}
            run={(send, input) => send(UPDATE, { id, input })}
          />
          <IssueInvoice payer={payer} />
        </>
      )}
    </>
  );
  return (
    <Page
      title={payer.name}
      about={[payer.document, payer.email].filter(Boolean).join(' · ')}
      actions={actions}
    >
      {revealSwitch}
      <Students payerId={id} students={payer.students} mayAdd={mayChange} />
      <Section title={invoiceWords('invoices')}>
        <InvoiceTable filter={{ payerId: id }} reveal={reveal} />
      </Section>
    </Page>
  );
}

function IssueInvoice({ payer: { id: payerId, students } }: { payer: Payer }): ReactNode {
  const navigate = useNavigate();
  async function issue(send: Send, form: FormValues): Promise<void> {
    const input = {
      ...readCharge(form),
      payerId,
      studentId: form.optional('studentId'),
      kind: form.text<InvoiceKind>('kind'),
      dueDate: form.text('dueDate'),
      note: form.optional('note'),
    };
    await navigate(`/app/invoices/${(await send(ISSUE, { input })).createInvoice.invoice.id}`);
  }
  return (
    <Dialog primary label={t('issue')} onSubmit={issue}>
      <Choice
        name="studentId"
        label={invoiceWords('student')}
        blank="—"
        options={students.map(({ id }) => id)}
        labelOf={(id) => students.find((student) => student.id === id)?.name ?? id}
        initial={students.length === 1 ? students[0]?.id : null}
      />
      <Choice name="kind" label={t('kind')} options={KINDS} labelOf={t} />
      <ChargeFields />
      <Field name="dueDate" type="date" label={invoiceWords('dueDate')} required />
      <LongField name="note" label={invoiceWords('note')} />
    </Dialog>
  );
}
