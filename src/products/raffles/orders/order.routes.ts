import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { v1 } from '../../../platform/keys/v1.ts';
import { platformErrors } from '../../../platform/problems/errors.ts';
import { errors } from '../../../wording/errors.ts';
import { raffleErrors } from '../problems/errors.ts';

export const orderFields = graphql(`
  fragment Order on Order {
    id
    code
    raffleId
    status
    qty
    numbers
    totalCents
    currency
    channel
    externalRef
    expiresAt
    createdAt
    updatedAt
    paidAt
    cancelledAt
    buyer {
      name
      email
      phone
    }
    piiIncluded
  }
`);

const listOrders = defineRoute({
  surface: v1,
  method: 'GET',
  path: '/orders',
  tag: 'Orders',
  summary: 'List orders, newest first',
  data: 'orders',
  operation: graphql(`
    query ListOrders(
      $status: OrderStatus
      $raffleId: ID
      $createdFrom: TimeBound
      $createdTo: TimeBound
      $updatedSince: TimeBound
      $include: [OrderInclusion!]
      $limit: Int = 25
      $cursor: String
    ) {
      orders(
        filter: {
          status: $status
          raffleId: $raffleId
          createdFrom: $createdFrom
          createdTo: $createdTo
          updatedSince: $updatedSince
        }
        include: $include
        first: $limit
        after: $cursor
      ) {
        nodes {
          ...Order
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `),
});

const getOrder = defineRoute({
  surface: v1,
  method: 'GET',
  path: '/orders/:id',
  tag: 'Orders',
  summary: 'Get an order by its id or code',
  data: 'order',
  operation: graphql(`
    query GetOrder($id: ID!, $include: [OrderInclusion!]) {
      order(id: $id, include: $include) {
        ...Order
      }
    }
  `),
});

const createOrder = defineRoute({
  surface: v1,
  method: 'POST',
  path: '/raffles/:id/orders',
  tag: 'Orders',
  summary: 'Reserve numbers for a buyer',
  description:
    'Holds the numbers until `expires_at`. Only staff or a gateway can confirm the payment.',
  headers: {
    idempotencyKey: { name: 'Idempotency-Key', whenMissing: errors.idempotency_key_required },
  },
  data: 'reserveNumbers.order',
  example: {
    buyer_name: 'Ana Ejemplo',
    buyer_email: 'ana@example.com',
    buyer_phone: '981 123 4567',
    whatsapp_consent: true,
    age_confirmed: true,
    quantity: 2,
  },
  createdUnless: 'reserveNumbers.replayed',
  errors: [
    raffleErrors.numbers_unavailable,
    raffleErrors.raffle_not_open,
    platformErrors.billing_restricted,
    platformErrors.product_not_enabled,
    errors.idempotency_key_reused,
  ],
  operation: graphql(`
    mutation CreateOrder(
      $id: ID!
      $idempotencyKey: String!
      $buyerName: String!
      $buyerEmail: String
      $buyerPhone: String!
      $whatsappConsent: Boolean!
      $ageConfirmed: Boolean!
      $quantity: Int
      $numbers: [Int!]
      $externalRef: String
    ) {
      reserveNumbers(
        input: {
          raffleId: $id
          idempotencyKey: $idempotencyKey
          buyerName: $buyerName
          buyerEmail: $buyerEmail
          buyerPhone: $buyerPhone
          whatsappConsent: $whatsappConsent
          ageConfirmed: $ageConfirmed
          quantity: $quantity
          numbers: $numbers
          externalRef: $externalRef
        }
      ) {
        replayed
        order {
          ...Order
          paymentInstructions {
            amountCents
            currency
            reference
            payBy
            orderUrl
            spei {
              clabe
              beneficiary
            }
            pixCode
            checkouts {
              gateway
              url
            }
            note
          }
        }
      }
    }
  `),
});

export const orderRoutes = [listOrders, getOrder, createOrder];
