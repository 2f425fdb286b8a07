/* eslint-disable */
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type Country =
  | 'BR'
  | 'MX';

export type DrawMethod =
  | 'NATIONAL_LOTTERY'
  | 'VERIFIABLE_RANDOM';

export type FeedBeginning =
  | 'NOW'
  | 'OLDEST';

export type Gateway =
  | 'MERCADO_PAGO'
  | 'STRIPE';

/** How a lottery result becomes a number: a prize's last digits; the units digit of each of Loteria Federal's five prizes; or those after the tens digits of its first three. */
export type LotteryFormula =
  | 'LAST_DIGITS'
  | 'UNITS_DIGITS'
  | 'UNITS_DIGITS_WITH_SERIES';

export type OrderChannel =
  | 'API'
  | 'DASHBOARD'
  | 'IMPORT'
  | 'WEB';

export type OrderInclusion =
  | 'BUYER_PII';

export type OrderStatus =
  | 'CANCELLED'
  | 'EXPIRED'
  | 'PAID'
  | 'PENDING'
  | 'REFUNDED';

export type RaffleStatus =
  | 'CANCELLED'
  | 'CLOSED'
  | 'DRAFT'
  | 'DRAWN'
  | 'OPEN'
  | 'PAUSED';

export type SalesGrouping =
  | 'DAY'
  | 'RAFFLE';

/** What happens when the lottery points at a number that nobody bought. */
export type UnsoldRule =
  | 'NEAREST_SOLD'
  | 'NEW_ATTEMPT'
  | 'NEXT_PRIZE';

export type ListEventsQueryVariables = Exact<{
  start?: FeedBeginning | null | undefined;
  limit?: number | null | undefined;
  cursor?: string | null | undefined;
}>;


export type ListEventsQuery = { eventFeed: { nodes: Array<Record<string, unknown>>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type GetMeQueryVariables = Exact<{ [key: string]: never; }>;


export type GetMeQuery = { me: { tenant: { id: string, name: string, country: Country, timeZone: string }, key: { id: string, prefix: string, scopes: Array<string>, rateLimitPerMinute: number } } };

export type ListDrawsQueryVariables = Exact<{
  id: string | number;
  limit?: number | null | undefined;
  cursor?: string | null | undefined;
}>;


export type ListDrawsQuery = { draws: { nodes: Array<{ id: string, raffleId: string, attempt: number, method: DrawMethod, commitment: string, result: Array<string> | null, unsold: boolean, winningNumber: number | null, soldPct: number, voidReason: string | null, executedAt: string | null, publishedAt: string | null, proof: Record<string, unknown> | null, contest: { name: string, drawsAt: string }, winners: Array<{ prize: number, number: number, ticketCode: string }> }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type OrderFragment = { id: string, code: string, raffleId: string, status: OrderStatus, qty: number, numbers: Array<number>, totalCents: number, currency: string, channel: OrderChannel, externalRef: string | null, expiresAt: string | null, createdAt: string, updatedAt: string, paidAt: string | null, cancelledAt: string | null, piiIncluded: boolean, buyer: { name: string, email: string | null, phone: string } };

export type ListOrdersQueryVariables = Exact<{
  status?: OrderStatus | null | undefined;
  raffleId?: string | number | null | undefined;
  createdFrom?: string | null | undefined;
  createdTo?: string | null | undefined;
  updatedSince?: string | null | undefined;
  include?: Array<OrderInclusion> | OrderInclusion | null | undefined;
  limit?: number | null | undefined;
  cursor?: string | null | undefined;
}>;


export type ListOrdersQuery = { orders: { nodes: Array<{ id: string, code: string, raffleId: string, status: OrderStatus, qty: number, numbers: Array<number>, totalCents: number, currency: string, channel: OrderChannel, externalRef: string | null, expiresAt: string | null, createdAt: string, updatedAt: string, paidAt: string | null, cancelledAt: string | null, piiIncluded: boolean, buyer: { name: string, email: string | null, phone: string } }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type GetOrderQueryVariables = Exact<{
  id: string | number;
  include?: Array<OrderInclusion> | OrderInclusion | null | undefined;
}>;


export type GetOrderQuery = { order: { id: string, code: string, raffleId: string, status: OrderStatus, qty: number, numbers: Array<number>, totalCents: number, currency: string, channel: OrderChannel, externalRef: string | null, expiresAt: string | null, createdAt: string, updatedAt: string, paidAt: string | null, cancelledAt: string | null, piiIncluded: boolean, buyer: { name: string, email: string | null, phone: string } } };

export type CreateOrderMutationVariables = Exact<{
  id: string | number;
  idempotencyKey: string;
  buyerName: string;
  buyerEmail?: string | null | undefined;
  buyerPhone: string;
  whatsappConsent: boolean;
  ageConfirmed: boolean;
  quantity?: number | null | undefined;
  numbers?: Array<number> | number | null | undefined;
  externalRef?: string | null | undefined;
}>;


export type CreateOrderMutation = { reserveNumbers: { replayed: boolean, order: { id: string, code: string, raffleId: string, status: OrderStatus, qty: number, numbers: Array<number>, totalCents: number, currency: string, channel: OrderChannel, externalRef: string | null, expiresAt: string | null, createdAt: string, updatedAt: string, paidAt: string | null, cancelledAt: string | null, piiIncluded: boolean, paymentInstructions: { amountCents: number, currency: string, reference: string, payBy: string | null, orderUrl: string, pixCode: string | null, note: string | null, spei: { clabe: string, beneficiary: string } | null, checkouts: Array<{ gateway: Gateway, url: string }> } | null, buyer: { name: string, email: string | null, phone: string } } } };

export type RaffleFragment = { id: string, title: string, description: string | null, status: RaffleStatus, country: Country, currency: string, priceCents: number, firstNumber: number, lastNumber: number, numberCount: number, padding: number, holdMinutes: number, maxPerOrder: number, maxPerBuyer: number | null, imageUrl: string | null, rulesText: string | null, permitNumber: string | null, timeZone: string, minimumSoldPct: number, closesAt: string | null, createdAt: string, publishedAt: string | null, closedAt: string | null, drawRule: { method: DrawMethod, formula: LotteryFormula | null, lotteryNumbers: number | null, whenUnsold: UnsoldRule | null }, prizes: Array<{ title: string, description: string | null }>, bundles: Array<{ quantity: number, priceCents: number }>, contest: { name: string, drawsAt: string } | null, frozenTickets: { count: number, sha256: string } | null, commitments: Array<{ hash: string, committedAt: string, contest: { name: string, drawsAt: string } }> };

export type ListRafflesQueryVariables = Exact<{
  status?: RaffleStatus | null | undefined;
  limit?: number | null | undefined;
  cursor?: string | null | undefined;
}>;


export type ListRafflesQuery = { raffles: { nodes: Array<{ id: string, title: string, description: string | null, status: RaffleStatus, country: Country, currency: string, priceCents: number, firstNumber: number, lastNumber: number, numberCount: number, padding: number, holdMinutes: number, maxPerOrder: number, maxPerBuyer: number | null, imageUrl: string | null, rulesText: string | null, permitNumber: string | null, timeZone: string, minimumSoldPct: number, closesAt: string | null, createdAt: string, publishedAt: string | null, closedAt: string | null, drawRule: { method: DrawMethod, formula: LotteryFormula | null, lotteryNumbers: number | null, whenUnsold: UnsoldRule | null }, prizes: Array<{ title: string, description: string | null }>, bundles: Array<{ quantity: number, priceCents: number }>, contest: { name: string, drawsAt: string } | null, frozenTickets: { count: number, sha256: string } | null, commitments: Array<{ hash: string, committedAt: string, contest: { name: string, drawsAt: string } }> }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type GetRaffleQueryVariables = Exact<{
  id: string | number;
}>;


export type GetRaffleQuery = { raffle: { id: string, title: string, description: string | null, status: RaffleStatus, country: Country, currency: string, priceCents: number, firstNumber: number, lastNumber: number, numberCount: number, padding: number, holdMinutes: number, maxPerOrder: number, maxPerBuyer: number | null, imageUrl: string | null, rulesText: string | null, permitNumber: string | null, timeZone: string, minimumSoldPct: number, closesAt: string | null, createdAt: string, publishedAt: string | null, closedAt: string | null, drawRule: { method: DrawMethod, formula: LotteryFormula | null, lotteryNumbers: number | null, whenUnsold: UnsoldRule | null }, prizes: Array<{ title: string, description: string | null }>, bundles: Array<{ quantity: number, priceCents: number }>, contest: { name: string, drawsAt: string } | null, frozenTickets: { count: number, sha256: string } | null, commitments: Array<{ hash: string, committedAt: string, contest: { name: string, drawsAt: string } }> } };

export type GetAvailabilityQueryVariables = Exact<{
  id: string | number;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type GetAvailabilityQuery = { availability: { raffleId: string, total: number, available: number, reserved: number, sold: number, from: number, to: number, taken: Array<{ from: number, to: number }> } };

export type GetSalesQueryVariables = Exact<{
  from?: string | null | undefined;
  to?: string | null | undefined;
  raffleId?: string | number | null | undefined;
  groupBy?: SalesGrouping | null | undefined;
  timeZone?: string | null | undefined;
  limit?: number | null | undefined;
  cursor?: string | null | undefined;
}>;


export type GetSalesQuery = { sales: { nodes: Array<{ raffleId: string | null, day: string | null, currency: string, grossCents: number, refundedCents: number, netCents: number }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type ListTicketsQueryVariables = Exact<{
  id: string | number;
  limit?: number | null | undefined;
  cursor?: string | null | undefined;
}>;


export type ListTicketsQuery = { tickets: { nodes: Array<{ id: string, raffleId: string, orderId: string, number: number, code: string, issuedAt: string }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const OrderFragmentDoc = new TypedDocumentString(`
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
    `, {"fragmentName":"Order"}) as unknown as TypedDocumentString<OrderFragment, unknown>;
export const RaffleFragmentDoc = new TypedDocumentString(`
    fragment Raffle on Raffle {
  id
  title
  description
  status
  country
  currency
  priceCents
  firstNumber
  lastNumber
  numberCount
  padding
  holdMinutes
  maxPerOrder
  maxPerBuyer
  drawRule {
    method
    formula
    lotteryNumbers
    whenUnsold
  }
  prizes {
    title
    description
  }
  bundles {
    quantity
    priceCents
  }
  imageUrl
  rulesText
  permitNumber
  timeZone
  minimumSoldPct
  contest {
    name
    drawsAt
  }
  frozenTickets {
    count
    sha256
  }
  commitments {
    hash
    contest {
      name
      drawsAt
    }
    committedAt
  }
  closesAt
  createdAt
  publishedAt
  closedAt
}
    `, {"fragmentName":"Raffle"}) as unknown as TypedDocumentString<RaffleFragment, unknown>;
export const ListEventsDocument = new TypedDocumentString(`
    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {
  eventFeed(start: $start, first: $limit, after: $cursor) {
    nodes
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<ListEventsQuery, ListEventsQueryVariables>;
export const GetMeDocument = new TypedDocumentString(`
    query GetMe {
  me {
    tenant {
      id
      name
      country
      timeZone
    }
    key {
      id
      prefix
      scopes
      rateLimitPerMinute
    }
  }
}
    `) as unknown as TypedDocumentString<GetMeQuery, GetMeQueryVariables>;
export const ListDrawsDocument = new TypedDocumentString(`
    query ListDraws($id: ID!, $limit: Int = 25, $cursor: String) {
  draws(raffleId: $id, first: $limit, after: $cursor) {
    nodes {
      id
      raffleId
      attempt
      method
      contest {
        name
        drawsAt
      }
      commitment
      result
      unsold
      winningNumber
      soldPct
      winners {
        prize
        number
        ticketCode
      }
      voidReason
      executedAt
      publishedAt
      proof
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<ListDrawsQuery, ListDrawsQueryVariables>;
export const ListOrdersDocument = new TypedDocumentString(`
    query ListOrders($status: OrderStatus, $raffleId: ID, $createdFrom: TimeBound, $createdTo: TimeBound, $updatedSince: TimeBound, $include: [OrderInclusion!], $limit: Int = 25, $cursor: String) {
  orders(
    filter: {status: $status, raffleId: $raffleId, createdFrom: $createdFrom, createdTo: $createdTo, updatedSince: $updatedSince}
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
}`) as unknown as TypedDocumentString<ListOrdersQuery, ListOrdersQueryVariables>;
export const GetOrderDocument = new TypedDocumentString(`
    query GetOrder($id: ID!, $include: [OrderInclusion!]) {
  order(id: $id, include: $include) {
    ...Order
  }
}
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
}`) as unknown as TypedDocumentString<GetOrderQuery, GetOrderQueryVariables>;
export const CreateOrderDocument = new TypedDocumentString(`
    mutation CreateOrder($id: ID!, $idempotencyKey: String!, $buyerName: String!, $buyerEmail: String, $buyerPhone: String!, $whatsappConsent: Boolean!, $ageConfirmed: Boolean!, $quantity: Int, $numbers: [Int!], $externalRef: String) {
  reserveNumbers(
    input: {raffleId: $id, idempotencyKey: $idempotencyKey, buyerName: $buyerName, buyerEmail: $buyerEmail, buyerPhone: $buyerPhone, whatsappConsent: $whatsappConsent, ageConfirmed: $ageConfirmed, quantity: $quantity, numbers: $numbers, externalRef: $externalRef}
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
}`) as unknown as TypedDocumentString<CreateOrderMutation, CreateOrderMutationVariables>;
export const ListRafflesDocument = new TypedDocumentString(`
    query ListRaffles($status: RaffleStatus, $limit: Int = 25, $cursor: String) {
  raffles(filter: {status: $status}, first: $limit, after: $cursor) {
    nodes {
      ...Raffle
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    fragment Raffle on Raffle {
  id
  title
  description
  status
  country
  currency
  priceCents
  firstNumber
  lastNumber
  numberCount
  padding
  holdMinutes
  maxPerOrder
  maxPerBuyer
  drawRule {
    method
    formula
    lotteryNumbers
    whenUnsold
  }
  prizes {
    title
    description
  }
  bundles {
    quantity
    priceCents
  }
  imageUrl
  rulesText
  permitNumber
  timeZone
  minimumSoldPct
  contest {
    name
    drawsAt
  }
  frozenTickets {
    count
    sha256
  }
  commitments {
    hash
    contest {
      name
      drawsAt
    }
    committedAt
  }
  closesAt
  createdAt
  publishedAt
  closedAt
}`) as unknown as TypedDocumentString<ListRafflesQuery, ListRafflesQueryVariables>;
export const GetRaffleDocument = new TypedDocumentString(`
    query GetRaffle($id: ID!) {
  raffle(id: $id) {
    ...Raffle
  }
}
    fragment Raffle on Raffle {
  id
  title
  description
  status
  country
  currency
  priceCents
  firstNumber
  lastNumber
  numberCount
  padding
  holdMinutes
  maxPerOrder
  maxPerBuyer
  drawRule {
    method
    formula
    lotteryNumbers
    whenUnsold
  }
  prizes {
    title
    description
  }
  bundles {
    quantity
    priceCents
  }
  imageUrl
  rulesText
  permitNumber
  timeZone
  minimumSoldPct
  contest {
    name
    drawsAt
  }
  frozenTickets {
    count
    sha256
  }
  commitments {
    hash
    contest {
      name
      drawsAt
    }
    committedAt
  }
  closesAt
  createdAt
  publishedAt
  closedAt
}`) as unknown as TypedDocumentString<GetRaffleQuery, GetRaffleQueryVariables>;
export const GetAvailabilityDocument = new TypedDocumentString(`
    query GetAvailability($id: ID!, $from: Int, $to: Int) {
  availability(raffleId: $id, from: $from, to: $to) {
    raffleId
    total
    available
    reserved
    sold
    from
    to
    taken {
      from
      to
    }
  }
}
    `) as unknown as TypedDocumentString<GetAvailabilityQuery, GetAvailabilityQueryVariables>;
export const GetSalesDocument = new TypedDocumentString(`
    query GetSales($from: TimeBound, $to: TimeBound, $raffleId: ID, $groupBy: SalesGrouping, $timeZone: String, $limit: Int = 25, $cursor: String) {
  sales(
    from: $from
    to: $to
    raffleId: $raffleId
    groupBy: $groupBy
    timeZone: $timeZone
    first: $limit
    after: $cursor
  ) {
    nodes {
      raffleId
      day
      currency
      grossCents
      refundedCents
      netCents
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<GetSalesQuery, GetSalesQueryVariables>;
export const ListTicketsDocument = new TypedDocumentString(`
    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {
  tickets(raffleId: $id, first: $limit, after: $cursor) {
    nodes {
      id
      raffleId
      orderId
      number
      code
      issuedAt
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<ListTicketsQuery, ListTicketsQueryVariables>;