// PostGraphile on the same tables, with its recommended preset and no authentication.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { postgraphile } from 'postgraphile';
import { makePgService } from 'postgraphile/adaptors/pg';
import { grafserv } from 'postgraphile/grafserv/node';
import { PostGraphileAmberPreset } from 'postgraphile/presets/amber';

const instance = postgraphile({
  extends: [PostGraphileAmberPreset],
  // It would hide ordering by a column that is not the first of its index.
  disablePlugins: ['PgIndexBehaviorsPlugin'],
  pgServices: [makePgService({ connectionString: process.env.DATABASE_URL, schemas: ['public'] })],
});

const server = createServer();
await instance.createServ(grafserv).addTo(server);
await instance.getSchema();
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
