import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bootKermes } from '../support/kermes.ts';
import { ACCEPT, INVITE } from '../support/organization.ts';

const kermes = await bootKermes();
const [a, b, stranger] = [
  await kermes.newOrganization(),
  await kermes.newOrganization(),
  await kermes.newOrganization(),
];
const RENAME =
  'mutation ($name: String) { updateTenant(input: { name: $name }) { tenant { id } } }';
const ME = '{ me { tenant { id } } }';
const nameOf = async ({ api }) => (await api.read('/v1/me')).tenant.name;
const naming = (client, id) => client.with({ 'kermes-tenant': id });

// A's owner joins B as a viewer, which also switches her session to B.
const { email, password } = a.demo.owner;
const { invitationUrl } = await b.owner.run(INVITE, { input: { email, role: 'VIEWER' } });
await a.owner.run(ACCEPT, { input: { token: invitationUrl.split('#')[1], password } });

test("the header picks the organization and its role, and leaves the session's own alone", async () => {
  const before = await nameOf(b);
  await naming(a.owner, a.id.toUpperCase()).run(RENAME, { name: 'Escola A' });
  assert.deepEqual([await nameOf(a), await nameOf(b)], ['Escola A', before]);
  assert.equal((await naming(a.owner, b.id).refusal(RENAME, { name: 'B' })).code, 'forbidden');
  assert.equal((await a.owner.run('{ tenant { id } }')).id, b.id);
});

test('an organization that is not the caller’s is refused, never replaced by another', async () => {
  for (const named of [stranger.id, 'not an id', '']) {
    assert.equal((await naming(a.owner, named).refusal('{ tenant { id } }')).code, 'forbidden');
    assert.equal((await naming(a.api, named).refusal(ME)).code, 'forbidden');
  }
  assert.equal((await naming(a.api, a.id).run(ME)).tenant.id, a.id);
});

test('the audit log says whom an invitation and a removal were about', async () => {
  const member = await stranger.addMember('STAFF');
  const { nodes } = await stranger.owner.run('{ members { nodes { id user { id } } } }');
  await stranger.do('removeMember', nodes.find(({ user }) => user.id === member.userId).id);
  const log = await stranger.owner.run(
    '{ auditLog { nodes { actorName action subjectType subjectName } } }',
  );
  const about = { actorName: 'Demo owner', subjectType: 'Member', subjectName: member.email };
  assert.deepEqual(log.nodes, [
    { ...about, action: 'removeMember' },
    { ...about, action: 'acceptInvitation', actorName: 'STAFF' },
    { ...about, action: 'inviteMember' },
  ]);
});
