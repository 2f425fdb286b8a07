import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../src/kernel/clock.ts';
import { Client } from '../support/client.ts';
import { CLOSE, EXECUTE } from '../support/draws.ts';
import { bootKermes } from '../support/kermes.ts';
import { SIGN_IN } from '../support/organization.ts';
import { School } from '../support/school.ts';
import { eventually } from '../support/waiting.ts';

const kermes = await bootKermes({ role: 'all' });
const org = await kermes.newOrganization();
const school = new School(org);
const visitor = new Client(kermes.url);

const speaking = (client, language) =>
  new Client(client.url, { ...client.headers, 'accept-language': language });

async function errorIn(language, query, variables, client = org.owner) {
  const [error] = (await speaking(client, language).graphql(query, variables)).errors;
  return { ...error.extensions, message: error.message.replaceAll(/\s/g, ' ') };
}

test('REST answers in the preferred language, under the same code and field names', async () => {
  const refusal = async (language, fields) =>
    (await org.tryReserve(fields, { api: speaking(org.api, language) })).body.error;
  const both = { quantity: 1, numbers: [1] };
  for (const language of ['en', 'de', 'pt;q=0.5, en', 'pt;q=0, es;q=nonsense']) {
    const { message } = await refusal(language, both);
    assert.equal(message, 'quantity: give either quantity or numbers', language);
  }

  const { code, message, details } = await refusal('de, en;q=0.2, pt-BR;q=0.8', both);
  const problem = 'informe a quantidade ou escolha os números, só um dos dois';
  assert.deepEqual(
    [code, message, details],
    ['validation_failed', `Quantidade: ${problem}`, { fields: { quantity: problem } }],
  );

  const mistyped = await refusal('es-MX', { buyer_name: 7 });
  assert.equal(mistyped.message, 'Nombre: debe ser un texto');
  assert.deepEqual(mistyped.details.fields, { buyer_name: 'debe ser un texto' });
  assert.equal((await org.api.get('/v1/me')).headers.get('vary'), 'Accept-Language');
});

test('people get money and rates, and integrators cents and basis points', async () => {
  const id = await school.issue({ amountCents: 100_000 });
  await school.pay(id);
  const REFUND =
    'mutation ($id: ID!) { refundInvoice(id: $id, amountCents: 100001) { __typename } }';
  assert.equal(
    (await errorIn('pt', REFUND, { id })).message,
    'Valor: deve ser de R$ 0,01 a R$ 1.000,00',
  );
  const english = await errorIn('en', REFUND, { id });
  assert.deepEqual(english.details, {
    fields: { amountCents: 'must be a whole number from 1 to 100000' },
  });
  assert.deepEqual(english.problems, [
    {
      field: 'amountCents',
      code: 'field.amountBetween',
      values: { min: { cents: 1, currency: 'BRL' }, max: { cents: 100_000, currency: 'BRL' } },
    },
  ]);

  const FINE =
    'mutation ($id: ID!) { updateInvoice(id: $id, input: { fineBasisPoints: 300 }) { __typename } }';
  const open = { id: await school.issue() };
  assert.equal((await errorIn('pt', FINE, open)).message, 'Multa: deve ser de 0% a 2%');
  assert.equal(
    (await errorIn('en', FINE, open)).message,
    'fineBasisPoints: must be a whole number from 0 to 200',
  );

  const CANCEL = 'mutation ($id: ID!) { cancelInvoice(id: $id) { __typename } }';
  assert.equal(
    (await errorIn('es', CANCEL, { id })).message,
    'No se puede cancelar una factura que está pagada.',
  );
});

test("a time is in the organization's zone, which is named", async () => {
  await school.usePix();
  const raffleId = await org.openRaffle();
  await org.buy({}, { raffleId });
  const drawsAt = '2099-03-10T23:00:00.000Z';
  await org.owner.run(CLOSE, { id: raffleId, contest: { name: 'Federal', drawsAt } });
  const variables = { input: { raffleId } };
  assert.equal(
    (await errorIn('pt', EXECUTE, variables)).message,
    'O concurso só será sorteado em 10 de março de 2099 às 20:00 Horário Padrão de Brasília.',
  );
  assert.equal(
    (await errorIn('en', EXECUTE, variables)).message,
    `The contest is not drawn until ${drawsAt}.`,
  );

  const tooMany = { input: { raffleId, result: ['1', '2', '3', '4'] } };
  assert.equal(
    (await errorIn('es', EXECUTE, tooMany)).message,
    'Resultado de la lotería: debe tener máximo 3 elementos',
  );
});

test("import problems are worded when read, and an older version's are still shown", async () => {
  const READ =
    'query ($id: ID!) { salesImport(id: $id) { problems { row column columnLabel message } } }';
  const problemsIn = async (language, id) =>
    (await speaking(org.owner, language).run(READ, { id })).problems;
  async function failedImport(csv) {
    const { id } = await org.startImport(org.raffleId, csv);
    await eventually(async () => (await problemsIn('en', id)).length > 0);
    return id;
  }

  const id = await failedImport('numbers,name,phone\n7,Ana,12\n');
  assert.deepEqual(await problemsIn('pt', id), [
    {
      row: 2,
      column: 'phone',
      columnLabel: 'Telefone',
      message: 'deve ser um telefone do México com DDD, ou começar com +',
    },
  ]);
  assert.equal(
    (await problemsIn('en', id))[0].message,
    'must be a phone in MX with its area code, or start with +',
  );

  const fromThread = await failedImport('numbers,name\n7,Ana\n');
  assert.equal(
    (await problemsIn('es', fromThread))[0].message,
    'Faltan columnas con estos encabezados: phone / telefone / teléfono.',
  );

  const old = { row: 2, column: 'name', message: 'is empty' };
  await kermes.sql('update sales_imports set problems = $1 where id = $2', [
    JSON.stringify([old]),
    id,
  ]);
  assert.deepEqual(await problemsIn('es', id), [{ ...old, columnLabel: 'Nombre' }]);
});

test('no error repeats a value of the request, and no log does', async () => {
  const secret = 'zzsecret';
  const literal = (input) => ({ query: `mutation { signIn(input: ${input}) { user { id } } }` });
  const cases = [
    [{ query: SIGN_IN, variables: { input: { password: secret } } }, /^email: is required$/],
    [
      { query: SIGN_IN, variables: { input: { email: 'a', password: [secret] } } },
      /^password: must be text$/,
    ],
    [
      { query: SIGN_IN, variables: { input: { email: 'a', password: secret, pin: secret } } },
      /^pin: is not known$/,
    ],
    [{ query: SIGN_IN, variables: { input: secret } }, /^input: must be an object of email/],
    [literal(`{ password: "${secret}" }`), /^email: is required$/],
    [literal(`{ email: "a", password: ${secret} }`), /^password: must be text$/],
    [literal(`{ email: "a", password: { is: "${secret}" } }`), /^password: must be text$/],
    [literal(`["${secret}"]`), /^input: must be an object of email/],
    [literal(`{ password "${secret}" }`), /^The document has a syntax error at line 1, column 37/],
    [
      { query: `query ($n: Int = "${secret}") { raffles(first: $n) { __typename } }` },
      /^n: must be a whole number/,
    ],
    [
      { query: `{ orders(filter: { status: ${secret} }) { __typename } }` },
      /^status: must be .*PAID/,
    ],
    [{ query: '{ __typename }', operationName: secret }, /^operationName must name/],
    [`{ "password": ${secret} }`, /not valid JSON/],
  ];
  for (const [body, expected] of cases) {
    const reply = await visitor.request('POST', '/graphql', { body });
    assert.match(reply.body.errors[0].message, expected);
    assert.ok(!reply.text.includes(secret), reply.text);
  }
  const rest = await org.tryReserve({ quantity: secret, buyer_email: [secret] });
  assert.deepEqual(Object.keys(rest.body.error.details.fields), ['buyer_email', 'quantity']);
  for (const fault of [() => JSON.parse(secret), () => kermes.sql('select $1::int', [secret])]) {
    await Promise.try(fault).catch((err) => kermes.services.log.error({ err }, 'planted'));
  }
  assert.equal(kermes.logs.filter((line) => line.includes('planted')).length, 2);
  assert.ok(![rest.text, ...kermes.logs].join().includes(secret));

  const { query } = literal('{ email: "a" }');
  assert.equal((await errorIn('pt', query, {}, visitor)).message, 'Senha: é obrigatório');
});

test('a browser that follows a link gets a page, and an API client the envelope', async () => {
  const browser = {
    accept: 'text/html,application/xml;q=0.9,*/*;q=0.8',
    'accept-language': 'pt-BR',
  };
  const navigation = { ...browser, 'sec-fetch-dest': 'document' };
  const exportPath = new URL(await org.exportUrl('ORDERS', org.raffleId)).pathname;
  kermes.clock.advance(HOUR);

  for (const [path, headers, status, text] of [
    [exportPath, browser, 422, 'O link é inválido, já foi usado ou expirou.'],
    ['/o/nothing/pay/stripe', browser, 404, 'o link está errado'],
    ['/nowhere', browser, 404, 'Confira o endereço.'],
    ['/graphql', navigation, 400, 'malformada'],
    ['/v1/me', navigation, 401, 'A chave de API'],
  ]) {
    const reply = await fetch(kermes.url + path, { headers });
    const page = await reply.text();
    assert.deepEqual(
      [reply.status, reply.headers.get('content-type')],
      [status, 'text/html; charset=utf-8'],
      path,
    );
    assert.ok(page.includes('<html lang="pt-BR">') && page.includes(text), page);
  }

  assert.equal((await visitor.get('/v1/me', browser)).body.error.code, 'invalid_api_key');
  const { error } = (await visitor.get(exportPath, { 'accept-language': 'es' })).body;
  assert.equal(error.message, 'El enlace no es válido, ya se usó o venció. Pide uno nuevo.');
});
