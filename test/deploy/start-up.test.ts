import assert from 'node:assert/strict';
import { test } from 'node:test';
import pg from 'pg';
import { migrations } from '../../migrations/index.ts';
import { Client } from '../support/client.ts';
import { adminQuery, createDatabase, query } from '../support/database.ts';
import { SIGN_IN } from '../support/organization.ts';
import { kermesCommand, serverProcess, spawnKermes } from '../support/processes.ts';
import { eventually, tally, times } from '../support/waiting.ts';

const COMPLETE_SETUP =
  'mutation ($input: CompleteSetupInput!) { completeSetup(input: $input) { user { id } } }';
const VIEWER = '{ viewer { isOperator role tenant { name } } }';

test('servers that start together migrate once, and their links make one operator', async () => {
  const env = await createDatabase('template0');
  const servers = await times(3, () => serverProcess(env));
  const executed = await query(
    env.DATABASE_URL,
    'select name from mikro_orm_migrations order by id',
  );
  assert.deepEqual(
    executed.map(({ name }) => name),
    migrations.map(({ name }) => name),
  );

  const clients = servers.map(({ url }) => new Client(url));
  const replies = await times(3, async (index) => {
    const [link, token] = await servers[index].printed(/http\S+\/setup#(\S+)/);
    assert.equal((await fetch(link)).status, 200);
    const operator = {
      name: 'Operator',
      email: `operator${index}@example.com`,
      password: 'a long password',
    };
    return clients[index].graphql(COMPLETE_SETUP, {
      input: { token, operator, tenant: { name: 'Escola', country: 'BR' } },
    });
  });
  assert.deepEqual(tally(replies.map(({ code }) => code ?? 'ok')), { ok: 1, invalid_token: 2 });
  const winner = clients[replies.findIndex(({ errors }) => !errors)];
  assert.deepEqual(await winner.run(VIEWER), {
    isOperator: true,
    role: 'OWNER',
    tenant: { name: 'Escola' },
  });
  await Promise.all(servers.map((server) => server.stop()));
});

test('`kermes setup` makes the operator once; /readyz follows the database', async () => {
  const env = { ...(await createDatabase()), KERMES_SETUP_PASSWORD: 'a long password' };
  const args = [
    'setup',
    '--name',
    'Op',
    '--email',
    'op@example.com',
    '--organization',
    'Club',
    '--country',
    'mx',
  ];
  assert.equal((await kermesCommand(args, env)).code, 0);
  assert.match((await kermesCommand(args, env)).stderr, /has an operator already/);

  const server = await serverProcess(env);
  assert.doesNotMatch(server.stdout, /setup#/);
  const client = new Client(server.url);
  await client.run(SIGN_IN, { input: { email: 'OP@example.com', password: 'a long password' } });
  assert.equal((await client.run(VIEWER)).isOperator, true);
  assert.equal((await client.get('/readyz')).status, 200);

  const name = new URL(env.DATABASE_URL).pathname.slice(1);
  await adminQuery(`alter database ${name} allow_connections false`);
  await adminQuery('select pg_terminate_backend(pid) from pg_stat_activity where datname = $1', [
    name,
  ]);
  assert.equal((await client.get('/readyz')).status, 503);
  assert.equal((await client.get('/healthz')).status, 200);
  await adminQuery(`alter database ${name} allow_connections true`);
  await eventually(async () => (await client.get('/readyz')).status === 200);
  await server.stop();
});

test('wrong settings and a newer database stop start-up with the cause', async () => {
  const env = await createDatabase();
  const refused = async (changes, message) => {
    const { code, stderr } = await kermesCommand(['serve'], { ...env, ...changes });
    assert.equal(code, 1);
    assert.match(stderr, message);
  };
  await refused({ KERMES_SECRET: 'another secret entirely' }, /KERMES_SECRET is not the secret/);
  await refused({ KERMES_SECRET: '' }, /KERMES_SECRET is required/);
  await refused(
    { PORT: 'x', KERMES_WEBHOOK_ALLOW: 'everything' },
    /PORT: .*\nKERMES_WEBHOOK_ALLOW: must be CIDR/,
  );
  await query(env.DATABASE_URL, "insert into mikro_orm_migrations (name) values ('9999-future')");
  await refused({}, /A newer Kermes has migrated this database/);
});

test('a migration outwaits a lock, and a start behind it says what it waits for', async () => {
  const env = await createDatabase();
  const locker = new pg.Client(env.DATABASE_URL);
  await locker.connect();
  await locker.query('begin; lock table mikro_orm_migrations');

  const first = spawnKermes(['serve'], env);
  const longWaits = `select from pg_stat_activity where datname = current_database()
    and wait_event = 'relation' and query_start < now() - interval '1 second'`;
  await eventually(async () => (await query(env.DATABASE_URL, longWaits)).length > 0);
  const second = spawnKermes(['serve'], env);
  await eventually(() => /"holder":\{"pid":\d+.*waiting for the start-up lock/.test(second.stderr));

  await locker.end();
  for (const server of [first, second]) {
    await server.printed(/listening on/);
    await server.stop();
  }
});
