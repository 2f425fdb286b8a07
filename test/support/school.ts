import { cpfOf } from '../../scripts/made-up-cpf.ts';
import { assertWebhookDocumented } from './openapi.ts';
import { eventually } from './waiting.ts';

let people = 0;

export function newCpf() {
  return cpfOf(++people);
}

const IMPORT = `query ($id: ID!) { invoiceImport(id: $id) { status problems { row column message }
  summary { invoices paidInvoices amountCents newPayers newStudents alreadyStored skippedRows } } }`;

/** An organization's staff, at work on its invoices. */
export class School {
  constructor(org) {
    this.org = org;
    this.staff = org.owner;
  }

  async create(what, inputType, input) {
    const field = what.charAt(0).toLowerCase() + what.slice(1);
    const mutation = `mutation ($input: ${inputType}!) { create${what}(input: $input) { ${field} { id } } }`;
    return (await this.staff.run(mutation, { input }))[field].id;
  }

  async enrol(payer = {}, student = {}) {
    const details = {
      name: 'Ana Pagadora',
      document: newCpf(),
      email: 'ana@example.com',
      ...payer,
    };
    const payerId = await this.create('Payer', 'PayerInput', details);
    const studentId = await this.create('Student', 'StudentInput', {
      payerId,
      name: 'Aluno Um',
      ...student,
    });
    return { payerId, studentId, ...details };
  }

  async issue(more = {}) {
    const studentId = more.studentId ?? (await this.enrol()).studentId;
    return this.create('Invoice', 'CreateInvoiceInput', {
      amountCents: 100_000,
      dueDate: '2099-03-10',
      studentId,
      ...more,
    });
  }

  plan(more) {
    return this.create('TuitionPlan', 'CreateTuitionPlanInput', {
      amountCents: 85_000,
      dueDay: 31,
      ...more,
    });
  }

  pay(id, more = {}) {
    return this.staff.graphql(
      'mutation ($input: PayInvoiceInput!) { payInvoice(input: $input) { __typename } }',
      { input: { id, ...more } },
    );
  }

  refund(id, amountCents) {
    const mutation =
      'mutation ($id: ID!, $amountCents: Cents) { refundInvoice(id: $id, amountCents: $amountCents) { __typename } }';
    return this.staff.graphql(mutation, { id, amountCents });
  }

  update(id, input) {
    const mutation =
      'mutation ($id: ID!, $input: UpdateInvoiceInput!) { updateInvoice(id: $id, input: $input) { __typename } }';
    return this.staff.graphql(mutation, { id, input });
  }

  read(id) {
    return this.org.api.read(`/v1/invoices/${id}`);
  }

  async eventsOf(id) {
    const feed = await this.org.api.readAll('/v1/events?limit=100');
    const events = feed.filter(({ data }) => data.invoice_id === id);
    events.forEach(assertWebhookDocumented);
    return events.map(({ event }) => event.replace('invoice.', ''));
  }

  usePix() {
    const paymentDetails = { pix: { key: 'escola@example.com', name: 'Escola', city: 'Recife' } };
    const mutation =
      'mutation ($input: UpdateTenantInput!) { updateTenant(input: $input) { __typename } }';
    return this.staff.run(mutation, { input: { timeZone: 'America/Sao_Paulo', paymentDetails } });
  }

  async startImport(bytes, more = {}) {
    const input = { uploadId: await this.org.upload(bytes), dryRun: false, ...more };
    const mutation =
      'mutation ($input: ImportInvoicesInput!) { importInvoices(input: $input) { invoiceImport { id } } }';
    return (await this.staff.run(mutation, { input })).invoiceImport;
  }

  /** Needs a worker. Returns the finished import. */
  async import(...args) {
    const started = await this.startImport(...args);
    return eventually(async () => {
      const run = await this.staff.run(IMPORT, started);
      return run.status !== 'RUNNING' && run;
    });
  }
}
