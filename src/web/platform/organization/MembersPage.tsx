import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { Role } from '../../generated/dashboard/graphql.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Choice, Field } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { useShowOnce } from '../../ui/ShownOnce.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { words } from '../../ui/words.ts';
import { useSession } from '../session.ts';
import { titles } from '../titles.ts';
import { roleName, ROLES } from './roles.ts';

const t = messages({
  about: [
    'Viewers read. Staff also sell. Owners also manage keys, webhooks and the team.',
    'Leitores consultam. A equipe também vende. Proprietários também cuidam de chaves, webhooks e pessoas.',
    'Los lectores consultan. El personal también vende. Los propietarios también administran llaves, webhooks y personas.',
  ],
  invite: ['Invite', 'Convidar', 'Invitar'],
  link: [
    'Send this link to {email}',
    'Envie este link para {email}',
    'Envía este enlace a {email}',
  ],
  role: ['Role', 'Papel', 'Rol'],
  changeRole: ['Change role', 'Mudar o papel', 'Cambiar rol'],
  remove: ['Remove', 'Remover', 'Quitar'],
  loses: [
    '{name} loses access at once.',
    '{name} perde o acesso na hora.',
    '{name} pierde el acceso de inmediato.',
  ],
});

const MEMBERS = graphql(`
  query Members($after: String) {
    list: members(after: $after) {
      nodes {
        id
        role
        user {
          name
          email
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const INVITE = graphql(`
  mutation Invite($input: InviteMemberInput!) {
    inviteMember(input: $input) {
      invitationUrl
    }
  }
`);
const CHANGE_ROLE = graphql(`
  mutation ChangeRole($id: ID!, $role: Role!) {
    changeMemberRole(id: $id, role: $role) {
      member {
        id
      }
    }
  }
`);
const REMOVE = graphql(`
  mutation RemoveMember($id: ID!) {
    removeMember(id: $id) {
      member {
        id
      }
    }
  }
`);

function RoleField({ initial }: { initial: Role }): ReactNode {
  return (
    <Choice name="role" label={t('role')} options={ROLES} labelOf={roleName} initial={initial} />
  );
}

export function MembersPage(): ReactNode {
  const isOwner = useSession().may('OWNER');
  const showOnce = useShowOnce();
  async function invite(send: Send, form: FormValues): Promise<void> {
    const email = form.text('email');
    const { inviteMember } = await send(INVITE, {
      input: { email, role: form.text<Role>('role') },
    });
    showOnce(t('link', { email }), inviteMember.invitationUrl);
  }
  const invitation = (
    <Dialog primary label={t('invite')} onSubmit={invite}>
      <Field name="email" type="email" label={words('email')} required />
      <RoleField initial="STAFF" />
    </Dialog>
  );
  return (
    <Page title={titles('members')} about={t('about')} actions={isOwner && invitation}>
      <PagedTable
        query={MEMBERS}
        columns={[
          [words('name'), ({ user }) => user.name],
          [words('email'), ({ user }) => user.email],
          [t('role'), ({ role }) => roleName(role)],
          [
            words('actions'),
            ({ id, role, user }) =>
              isOwner && (
                <Group gap="xs">
                  <Dialog
                    small
                    label={t('changeRole')}
                    onSubmit={(send, form) =>
                      send(CHANGE_ROLE, { id, role: form.text<Role>('role') })
                    }
                  >
                    <RoleField initial={role} />
                  </Dialog>
                  <Dialog
                    small
                    danger
                    label={t('remove')}
                    warning={t('loses', { name: user.name })}
                    onSubmit={(send) => send(REMOVE, { id })}
                  />
                </Group>
              ),
          ],
        ]}
      />
    </Page>
  );
}
