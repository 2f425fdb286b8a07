import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { after } from 'node:test';
import { eventually } from './waiting.ts';

const servers = [];
after(() => {
  for (const server of servers) {
    server.close();
    server.closeAllConnections();
  }
});

/** A webhook receiver on loopback. Set `respond` to change how it answers. */
export async function startReceiver({ tls, host = '127.0.0.1', respond } = {}) {
  const receiver = {
    requests: [],
    respond: respond ?? ((response) => response.writeHead(204).end()),
    answerWith(status, headers = {}) {
      receiver.respond = (response) => response.writeHead(status, headers).end();
    },
    async received(count) {
      await eventually(() => receiver.requests.length >= count);
      return receiver.requests;
    },
  };
  const handle = async (request, response) => {
    const raw = await buffer(request).catch(() => null);
    if (!raw) return;
    const received = {
      headers: request.headers,
      path: request.url,
      raw,
      body: request.headers['content-type']?.includes('json') ? JSON.parse(raw) : null,
    };
    receiver.requests.push(received);
    receiver.respond(response, received);
  };
  // It speaks only HTTP/1.1, so a sender that offers HTTP/2 fails.
  const secure = { ...tls, ALPNProtocols: ['h2', 'http/1.1'] };
  const server = tls ? https.createServer(secure, handle) : http.createServer(handle);
  servers.push(server);
  await once(server.listen(0, host), 'listening');
  const { port } = server.address();
  return Object.assign(receiver, {
    server,
    port,
    url: `${tls ? 'https' : 'http'}://${host}:${port}/hook`,
  });
}
