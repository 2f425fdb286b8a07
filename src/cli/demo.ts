import { Command } from 'commander';
import type { Demo } from '../platform/demo/create-demo.ts';
import { createDemo } from '../platform/demo/create-demo.ts';
import { asOperator } from './as-operator.ts';

export const demo = new Command('demo')
  .description('add a sample organization and print its credentials')
  .option('--json', 'print them as JSON')
  .action(({ json }: { json?: true }) =>
    asOperator(async (ctx) => {
      const created = await createDemo(ctx.services);
      console.log(json ? JSON.stringify(created) : describeDemo(created, ctx.config.publicUrl));
    }),
  );

export function describeDemo(
  { owner, api_key, lottery_api_key, raffle_id }: Demo,
  baseUrl: string,
): string {
  const order = {
    buyer_name: 'Ana Ejemplo',
    buyer_email: 'ana@example.com',
    buyer_phone: '9811234567',
    whatsapp_consent: true,
    age_confirmed: true,
    quantity: 2,
  };
  const curl = [
    `curl -s ${baseUrl}/v1/raffles/${String(raffle_id)}/orders`,
    `-H 'Authorization: Bearer ${api_key}'`,
    "-H 'Idempotency-Key: demo-order-0001'",
    "-H 'Content-Type: application/json'",
    `-d '${JSON.stringify(order)}'`,
  ];
  return [
    'A sample organization is ready. These are not shown again:',
    `  E-mail    ${owner.email}`,
    `  Password  ${owner.password}`,
    `  API key   ${api_key}`,
    `  Raffle    ${String(raffle_id)}`,
    `  Lotteries ${String(lottery_api_key)}`,
    '',
    'Reserve two numbers:',
    `  ${curl.join(' ')}`,
  ].join('\n');
}
