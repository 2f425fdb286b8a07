import { z } from 'zod';
import type { Instant } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import type { RawRequest } from '../../../kernel/raw-route.ts';
import { credential } from '../../../kernel/validation.ts';

export const GatewayName = defineEnum('Gateway', ['mercado_pago', 'stripe']);
export type GatewayName = Enum<typeof GatewayName>;

export const gatewayCredentials = z.object({ secretKey: credential, webhookSecret: credential });
export type GatewayCredentials = z.infer<typeof gatewayCredentials>;

/** What a gateway is told. It gets no personal data from us. */
export interface Charge {
  /** Comes back with the payment, and says what was paid for. */
  reference: string;
  title: string;
  amountCents: number;
  currency: string;
  payBy: Instant;
  returnUrl: string;
  noticeUrl: string;
}

export interface GatewayPayment {
  id: string;
  isPaid: boolean;
  amountCents: number;
  currency: string;
  reference: string | null;
}

export interface Gateway {
  createCheckout(
    services: Services,
    credentials: GatewayCredentials,
    charge: Charge,
  ): Promise<{ url: string; expiresAt: Instant }>;
  /** Checks the notice's signature. Returns the id of the payment that it is about, if any. */
  readNotice(
    services: Services,
    credentials: GatewayCredentials,
    notice: RawRequest,
  ): Promise<string | null>;
  /** A notice only says where to look: this answer is what counts. Null if there is no such payment. */
  fetchPayment(
    services: Services,
    credentials: GatewayCredentials,
    id: string,
  ): Promise<GatewayPayment | null>;
}
