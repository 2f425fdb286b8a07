/* eslint-disable */
import * as types from './graphql.ts';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {\n      eventFeed(start: $start, first: $limit, after: $cursor) {\n        nodes\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListEventsDocument,
    "\n    query GetMe {\n      me {\n        tenant {\n          id\n          name\n          country\n          timeZone\n        }\n        key {\n          id\n          prefix\n          scopes\n          rateLimitPerMinute\n        }\n      }\n    }\n  ": typeof types.GetMeDocument,
    "\n  fragment Order on Order {\n    id\n    code\n    raffleId\n    status\n    qty\n    numbers\n    totalCents\n    currency\n    channel\n    externalRef\n    expiresAt\n    createdAt\n    updatedAt\n    paidAt\n    cancelledAt\n    buyer {\n      name\n      email\n      phone\n    }\n    piiIncluded\n  }\n": typeof types.OrderFragmentDoc,
    "\n    query ListOrders(\n      $status: OrderStatus\n      $raffleId: ID\n      $createdFrom: TimeBound\n      $createdTo: TimeBound\n      $updatedSince: TimeBound\n      $include: [OrderInclusion!]\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      orders(\n        filter: {\n          status: $status\n          raffleId: $raffleId\n          createdFrom: $createdFrom\n          createdTo: $createdTo\n          updatedSince: $updatedSince\n        }\n        include: $include\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          ...Order\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListOrdersDocument,
    "\n    query GetOrder($id: ID!, $include: [OrderInclusion!]) {\n      order(id: $id, include: $include) {\n        ...Order\n      }\n    }\n  ": typeof types.GetOrderDocument,
    "\n    mutation CreateOrder(\n      $id: ID!\n      $idempotencyKey: String!\n      $buyerName: String!\n      $buyerEmail: String\n      $buyerPhone: String!\n      $whatsappConsent: Boolean!\n      $ageConfirmed: Boolean!\n      $quantity: Int\n      $numbers: [Int!]\n      $externalRef: String\n    ) {\n      reserveNumbers(\n        input: {\n          raffleId: $id\n          idempotencyKey: $idempotencyKey\n          buyerName: $buyerName\n          buyerEmail: $buyerEmail\n          buyerPhone: $buyerPhone\n          whatsappConsent: $whatsappConsent\n          ageConfirmed: $ageConfirmed\n          quantity: $quantity\n          numbers: $numbers\n          externalRef: $externalRef\n        }\n      ) {\n        replayed\n        order {\n          ...Order\n          paymentInstructions {\n            amountCents\n            currency\n            reference\n            payBy\n            note\n          }\n        }\n      }\n    }\n  ": typeof types.CreateOrderDocument,
    "\n  fragment Raffle on Raffle {\n    id\n    title\n    description\n    status\n    country\n    currency\n    priceCents\n    firstNumber\n    lastNumber\n    numberCount\n    padding\n    holdMinutes\n    maxPerOrder\n    maxPerBuyer\n    drawRule {\n      method\n      formula\n      lotteryNumbers\n      whenUnsold\n    }\n    closesAt\n    createdAt\n    publishedAt\n    closedAt\n  }\n": typeof types.RaffleFragmentDoc,
    "\n    query ListRaffles($status: RaffleStatus, $limit: Int = 25, $cursor: String) {\n      raffles(filter: { status: $status }, first: $limit, after: $cursor) {\n        nodes {\n          ...Raffle\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListRafflesDocument,
    "\n    query GetRaffle($id: ID!) {\n      raffle(id: $id) {\n        ...Raffle\n      }\n    }\n  ": typeof types.GetRaffleDocument,
    "\n    query GetAvailability($id: ID!, $from: Int, $to: Int) {\n      availability(raffleId: $id, from: $from, to: $to) {\n        raffleId\n        total\n        available\n        reserved\n        sold\n        from\n        to\n        taken {\n          from\n          to\n        }\n      }\n    }\n  ": typeof types.GetAvailabilityDocument,
    "\n    query GetSales(\n      $from: TimeBound\n      $to: TimeBound\n      $raffleId: ID\n      $groupBy: SalesGrouping\n      $timeZone: String\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      sales(\n        from: $from\n        to: $to\n        raffleId: $raffleId\n        groupBy: $groupBy\n        timeZone: $timeZone\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          raffleId\n          day\n          currency\n          grossCents\n          refundedCents\n          netCents\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.GetSalesDocument,
    "\n    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {\n      tickets(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          orderId\n          number\n          code\n          issuedAt\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": typeof types.ListTicketsDocument,
};
const documents: Documents = {
    "\n    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {\n      eventFeed(start: $start, first: $limit, after: $cursor) {\n        nodes\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListEventsDocument,
    "\n    query GetMe {\n      me {\n        tenant {\n          id\n          name\n          country\n          timeZone\n        }\n        key {\n          id\n          prefix\n          scopes\n          rateLimitPerMinute\n        }\n      }\n    }\n  ": types.GetMeDocument,
    "\n  fragment Order on Order {\n    id\n    code\n    raffleId\n    status\n    qty\n    numbers\n    totalCents\n    currency\n    channel\n    externalRef\n    expiresAt\n    createdAt\n    updatedAt\n    paidAt\n    cancelledAt\n    buyer {\n      name\n      email\n      phone\n    }\n    piiIncluded\n  }\n": types.OrderFragmentDoc,
    "\n    query ListOrders(\n      $status: OrderStatus\n      $raffleId: ID\n      $createdFrom: TimeBound\n      $createdTo: TimeBound\n      $updatedSince: TimeBound\n      $include: [OrderInclusion!]\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      orders(\n        filter: {\n          status: $status\n          raffleId: $raffleId\n          createdFrom: $createdFrom\n          createdTo: $createdTo\n          updatedSince: $updatedSince\n        }\n        include: $include\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          ...Order\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListOrdersDocument,
    "\n    query GetOrder($id: ID!, $include: [OrderInclusion!]) {\n      order(id: $id, include: $include) {\n        ...Order\n      }\n    }\n  ": types.GetOrderDocument,
    "\n    mutation CreateOrder(\n      $id: ID!\n      $idempotencyKey: String!\n      $buyerName: String!\n      $buyerEmail: String\n      $buyerPhone: String!\n      $whatsappConsent: Boolean!\n      $ageConfirmed: Boolean!\n      $quantity: Int\n      $numbers: [Int!]\n      $externalRef: String\n    ) {\n      reserveNumbers(\n        input: {\n          raffleId: $id\n          idempotencyKey: $idempotencyKey\n          buyerName: $buyerName\n          buyerEmail: $buyerEmail\n          buyerPhone: $buyerPhone\n          whatsappConsent: $whatsappConsent\n          ageConfirmed: $ageConfirmed\n          quantity: $quantity\n          numbers: $numbers\n          externalRef: $externalRef\n        }\n      ) {\n        replayed\n        order {\n          ...Order\n          paymentInstructions {\n            amountCents\n            currency\n            reference\n            payBy\n            note\n          }\n        }\n      }\n    }\n  ": types.CreateOrderDocument,
    "\n  fragment Raffle on Raffle {\n    id\n    title\n    description\n    status\n    country\n    currency\n    priceCents\n    firstNumber\n    lastNumber\n    numberCount\n    padding\n    holdMinutes\n    maxPerOrder\n    maxPerBuyer\n    drawRule {\n      method\n      formula\n      lotteryNumbers\n      whenUnsold\n    }\n    closesAt\n    createdAt\n    publishedAt\n    closedAt\n  }\n": types.RaffleFragmentDoc,
    "\n    query ListRaffles($status: RaffleStatus, $limit: Int = 25, $cursor: String) {\n      raffles(filter: { status: $status }, first: $limit, after: $cursor) {\n        nodes {\n          ...Raffle\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListRafflesDocument,
    "\n    query GetRaffle($id: ID!) {\n      raffle(id: $id) {\n        ...Raffle\n      }\n    }\n  ": types.GetRaffleDocument,
    "\n    query GetAvailability($id: ID!, $from: Int, $to: Int) {\n      availability(raffleId: $id, from: $from, to: $to) {\n        raffleId\n        total\n        available\n        reserved\n        sold\n        from\n        to\n        taken {\n          from\n          to\n        }\n      }\n    }\n  ": types.GetAvailabilityDocument,
    "\n    query GetSales(\n      $from: TimeBound\n      $to: TimeBound\n      $raffleId: ID\n      $groupBy: SalesGrouping\n      $timeZone: String\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      sales(\n        from: $from\n        to: $to\n        raffleId: $raffleId\n        groupBy: $groupBy\n        timeZone: $timeZone\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          raffleId\n          day\n          currency\n          grossCents\n          refundedCents\n          netCents\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.GetSalesDocument,
    "\n    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {\n      tickets(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          orderId\n          number\n          code\n          issuedAt\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  ": types.ListTicketsDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListEvents($start: FeedBeginning, $limit: Int = 25, $cursor: String) {\n      eventFeed(start: $start, first: $limit, after: $cursor) {\n        nodes\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListEventsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetMe {\n      me {\n        tenant {\n          id\n          name\n          country\n          timeZone\n        }\n        key {\n          id\n          prefix\n          scopes\n          rateLimitPerMinute\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').GetMeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Order on Order {\n    id\n    code\n    raffleId\n    status\n    qty\n    numbers\n    totalCents\n    currency\n    channel\n    externalRef\n    expiresAt\n    createdAt\n    updatedAt\n    paidAt\n    cancelledAt\n    buyer {\n      name\n      email\n      phone\n    }\n    piiIncluded\n  }\n"): typeof import('./graphql.ts').OrderFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListOrders(\n      $status: OrderStatus\n      $raffleId: ID\n      $createdFrom: TimeBound\n      $createdTo: TimeBound\n      $updatedSince: TimeBound\n      $include: [OrderInclusion!]\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      orders(\n        filter: {\n          status: $status\n          raffleId: $raffleId\n          createdFrom: $createdFrom\n          createdTo: $createdTo\n          updatedSince: $updatedSince\n        }\n        include: $include\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          ...Order\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListOrdersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetOrder($id: ID!, $include: [OrderInclusion!]) {\n      order(id: $id, include: $include) {\n        ...Order\n      }\n    }\n  "): typeof import('./graphql.ts').GetOrderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation CreateOrder(\n      $id: ID!\n      $idempotencyKey: String!\n      $buyerName: String!\n      $buyerEmail: String\n      $buyerPhone: String!\n      $whatsappConsent: Boolean!\n      $ageConfirmed: Boolean!\n      $quantity: Int\n      $numbers: [Int!]\n      $externalRef: String\n    ) {\n      reserveNumbers(\n        input: {\n          raffleId: $id\n          idempotencyKey: $idempotencyKey\n          buyerName: $buyerName\n          buyerEmail: $buyerEmail\n          buyerPhone: $buyerPhone\n          whatsappConsent: $whatsappConsent\n          ageConfirmed: $ageConfirmed\n          quantity: $quantity\n          numbers: $numbers\n          externalRef: $externalRef\n        }\n      ) {\n        replayed\n        order {\n          ...Order\n          paymentInstructions {\n            amountCents\n            currency\n            reference\n            payBy\n            note\n          }\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').CreateOrderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Raffle on Raffle {\n    id\n    title\n    description\n    status\n    country\n    currency\n    priceCents\n    firstNumber\n    lastNumber\n    numberCount\n    padding\n    holdMinutes\n    maxPerOrder\n    maxPerBuyer\n    drawRule {\n      method\n      formula\n      lotteryNumbers\n      whenUnsold\n    }\n    closesAt\n    createdAt\n    publishedAt\n    closedAt\n  }\n"): typeof import('./graphql.ts').RaffleFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListRaffles($status: RaffleStatus, $limit: Int = 25, $cursor: String) {\n      raffles(filter: { status: $status }, first: $limit, after: $cursor) {\n        nodes {\n          ...Raffle\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListRafflesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetRaffle($id: ID!) {\n      raffle(id: $id) {\n        ...Raffle\n      }\n    }\n  "): typeof import('./graphql.ts').GetRaffleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetAvailability($id: ID!, $from: Int, $to: Int) {\n      availability(raffleId: $id, from: $from, to: $to) {\n        raffleId\n        total\n        available\n        reserved\n        sold\n        from\n        to\n        taken {\n          from\n          to\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').GetAvailabilityDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query GetSales(\n      $from: TimeBound\n      $to: TimeBound\n      $raffleId: ID\n      $groupBy: SalesGrouping\n      $timeZone: String\n      $limit: Int = 25\n      $cursor: String\n    ) {\n      sales(\n        from: $from\n        to: $to\n        raffleId: $raffleId\n        groupBy: $groupBy\n        timeZone: $timeZone\n        first: $limit\n        after: $cursor\n      ) {\n        nodes {\n          raffleId\n          day\n          currency\n          grossCents\n          refundedCents\n          netCents\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').GetSalesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    query ListTickets($id: ID!, $limit: Int = 100, $cursor: String) {\n      tickets(raffleId: $id, first: $limit, after: $cursor) {\n        nodes {\n          id\n          raffleId\n          orderId\n          number\n          code\n          issuedAt\n        }\n        pageInfo {\n          endCursor\n          hasNextPage\n        }\n      }\n    }\n  "): typeof import('./graphql.ts').ListTicketsDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
