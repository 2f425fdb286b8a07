import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { v1 } from '../../../platform/keys/v1.ts';

export const invoiceFields = graphql(`
  fragment Invoice on Invoice {
    id
    code
    description
    kind
    period
    status
    amountCents
    currency
    dueDate
    fineBasisPoints
    monthlyInterestBasisPoints
    amountDue {
      daysLate
      fineCents
      interestCents
      totalCents
    }
    paidCents
    refundedCents
    payerId
    studentId
    planId
    pixCode
    paymentUrl
    createdAt
    updatedAt
    paidAt
    cancelledAt
    payer {
      name
      document
      email
    }
    piiIncluded
  }
`);

export const invoiceRoutes = [
  defineRoute({
    surface: v1,
    method: 'GET',
    path: '/invoices',
    tag: 'Invoices',
    summary: 'List invoices, newest first',
    data: 'invoices',
    operation: graphql(`
      query ListInvoices(
        $status: InvoiceStatus
        $payerId: ID
        $dueFrom: Day
        $dueTo: Day
        $updatedSince: TimeBound
        $include: [InvoiceInclusion!]
        $limit: Int = 25
        $cursor: String
      ) {
        invoices(
          filter: {
            status: $status
            payerId: $payerId
            dueFrom: $dueFrom
            dueTo: $dueTo
            updatedSince: $updatedSince
          }
          include: $include
          first: $limit
          after: $cursor
        ) {
          nodes {
            ...Invoice
          }
          pageInfo {
            endCursor
            hasNextPage
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: v1,
    method: 'GET',
    path: '/invoices/:id',
    tag: 'Invoices',
    summary: 'Get an invoice by its id or code',
    data: 'invoice',
    operation: graphql(`
      query GetInvoice($id: ID!, $include: [InvoiceInclusion!]) {
        invoice(id: $id, include: $include) {
          ...Invoice
        }
      }
    `),
  }),
];
