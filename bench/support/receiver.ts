// A webhook receiver in a process of its own. `/hang` never answers; GET /report returns what arrived.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Report {
  requests: number;
  wronglySigned: number;
  /** On the machine's monotonic clock, in milliseconds. */
  firstAt: number;
  arrivals: Record<string, number>;
}

const VERIFY_EVERY = 50;
const emptyReport = (): Report => ({ requests: 0, wronglySigned: 0, firstAt: 0, arrivals: {} });
let report = emptyReport();

function verify(request: IncomingMessage): void {
  const [, seconds, signature] =
    /t=(\d+),v1=(\w+)/.exec(String(request.headers['x-rafflehub-signature'])) ?? [];
  const hmac = createHmac('sha256', String(process.env.WEBHOOK_SECRET)).update(`${seconds}.`);
  request.on('data', (chunk: Buffer) => hmac.update(chunk));
  request.on('end', () => {
    if (hmac.digest('hex') !== signature) report.wronglySigned++;
  });
}

const server = createServer((request, response) => {
  if (request.url === '/hang') return;
  if (request.url === '/report') {
    response.end(JSON.stringify(report));
    report = emptyReport();
    return;
  }
  const at = Number(process.hrtime.bigint()) / 1e6;
  report.firstAt ||= at;
  if (request.url === '/timed') report.arrivals[String(request.headers['webhook-id'])] = at;
  if (report.requests++ % VERIFY_EVERY === 0) verify(request);
  request.resume().on('end', () => response.writeHead(204).end());
});
await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
