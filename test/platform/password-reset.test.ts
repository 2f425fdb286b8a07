import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { startMailServer } from '../support/mail-server.ts';
import { SIGN_IN } from '../support/organization.ts';
import { eventually } from '../support/waiting.ts';

const { mails, SMTP_URL } = await startMailServer();
const kermes = await bootKermes({ role: 'all', env: { SMTP_URL } });
const ASK = 'mutation ($email: String!) { requestPasswordReset(email: $email, language: PT) }';
const RESET =
  'mutation ($token: String!, $password: String!) { resetPassword(token: $token, password: $password) { user { email } } }';

test('a mailed link sets a new password once, and ends the old sessions', async () => {
  const org = await kermes.newOrganization();
  const { email } = (await org.owner.run('{ viewer { user { email } } }')).user;
  const visitor = new Client(kermes.url);
  assert.equal(await visitor.run(ASK, { email: 'nobody@example.com' }), true);
  assert.equal(await visitor.run(ASK, { email: email.toUpperCase() }), true);
  await eventually(() => mails.length > 0);
  assert.deepEqual(
    mails.map(({ to, subject }) => [to.text, subject]),
    [[email, 'Sua senha do Kermes']],
  );

  const [, token] = /\/reset#(\S+)/.exec(mails[0].text);
  const password = 'a password that is new';
  assert.equal(
    (await visitor.refusal(RESET, { token, password: 'short' })).code,
    'validation_failed',
  );
  await visitor.run(RESET, { token, password });
  assert.equal((await visitor.refusal(RESET, { token, password })).code, 'invalid_token');
  assert.equal((await org.owner.refusal('{ viewer { role } }')).code, 'unauthenticated');
  await new Client(kermes.url).run(SIGN_IN, { input: { email, password } });
});
