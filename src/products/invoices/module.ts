import { defineModule } from '../../kernel/module.ts';
import { v1 } from '../../platform/keys/v1.ts';
import { invoiceCalendar } from './calendar.job.ts';
import { seedHistory } from './demo.ts';
import { appmaxedu } from './dialect.ts';
import { enrichment } from './enrichment.ts';
import { invoiceEvents } from './events.ts';
import { invoiceExports } from './files/export-invoices.ts';
import { InvoiceFilesResolver } from './files/files.resolver.ts';
import { runInvoiceImport } from './files/import-invoices.job.ts';
import { InvoiceImport } from './files/invoice-import.entity.ts';
import { AgeingResolver } from './invoices/ageing.resolver.ts';
import { Invoice } from './invoices/invoice.entity.ts';
import { InvoiceResolver } from './invoices/invoice.resolver.ts';
import { invoiceRoutes } from './invoices/invoice.routes.ts';
import { goToInvoiceCheckout, payerPage } from './payments/payer-page.ts';
import { InvoicePaymentResolver } from './payments/payment.resolver.ts';
import { receivePayment } from './payments/receive-payment.ts';
import { Payer } from './people/payer.entity.ts';
import { PayerResolver } from './people/payer.resolver.ts';
import { Student } from './people/student.entity.ts';
import { StudentResolver } from './people/student.resolver.ts';
import { TuitionPlanResolver } from './plans/plan.resolver.ts';
import { TuitionPlan } from './plans/tuition-plan.entity.ts';
import { invoiceVocabulary } from './problems/vocabulary.ts';
import { INVOICES } from './product.ts';
import { invoicesRead, payersReadPii } from './scopes.ts';

export const invoices = defineModule({
  product: {
    name: INVOICES,
    dialect: appmaxedu,
    events: invoiceEvents,
    surface: v1,
    enrichment,
    seedHistory,
    receivePayment,
  },
  vocabulary: invoiceVocabulary,
  entities: [Payer, Student, Invoice, TuitionPlan, InvoiceImport],
  resolvers: [
    PayerResolver,
    StudentResolver,
    InvoiceResolver,
    InvoicePaymentResolver,
    AgeingResolver,
    TuitionPlanResolver,
    InvoiceFilesResolver,
  ],
  jobs: [invoiceCalendar, runInvoiceImport],
  scopes: [invoicesRead, payersReadPii],
  routes: invoiceRoutes,
  rawRoutes: [goToInvoiceCheckout, invoiceExports.route],
  pages: [payerPage],
});
