import type { ReactNode } from 'react';
import type { FormValues } from '../common/form-values.ts';
import { messages } from '../common/language.ts';
import type { Send } from '../common/sender.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import { announce, Dialog } from '../ui/actions.tsx';
import { Field } from '../ui/fields.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { NewPasswordField } from './entrance/pages.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import { useSession } from './session.ts';

const t = messages({
  language: ['Language', 'Idioma', 'Idioma'],
  change: ['Change password', 'Trocar a senha', 'Cambiar contraseña'],
  current: ['Current password', 'Senha atual', 'Contraseña actual'],
  ends: [
    'This signs you out everywhere else.',
    'Isto encerra suas outras sessões.',
    'Esto cierra tus demás sesiones.',
  ],
});

const CHANGE = graphql(`
  mutation ChangePassword($input: ChangePasswordInput!) {
    changePassword(input: $input) {
      user {
        id
      }
    }
  }
`);

async function changePassword(send: Send, form: FormValues): Promise<void> {
  await send(CHANGE, {
    input: { currentPassword: form.text('currentPassword'), newPassword: form.text('newPassword') },
  });
  announce();
}

export function AccountPage(): ReactNode {
  const { user } = useSession();
  const change = (
    <Dialog label={t('change')} warning={t('ends')} onSubmit={changePassword}>
      <Field
        name="currentPassword"
        type="password"
        label={t('current')}
        autoComplete="current-password"
        required
      />
      <NewPasswordField name="newPassword" />
    </Dialog>
  );
  return (
    <Page title={user.name} about={user.email} actions={change}>
      <Section title={t('language')}>
        <LanguagePicker />
      </Section>
    </Page>
  );
}
