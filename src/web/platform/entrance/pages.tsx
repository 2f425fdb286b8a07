import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { language, messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { Country, Language } from '../../generated/dashboard/graphql.ts';
import { Choice, Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/Form.tsx';
import { useRetry } from '../../ui/use-retry.ts';
import { countryName, words } from '../../ui/words.ts';
import { restart, thisTab } from '../tab.ts';
import { Entrance } from './Entrance.tsx';

const t = messages({
  signIn: ['Sign in', 'Entrar', 'Entrar'],
  ended: [
    'Your session has ended. Sign in to go on where you were.',
    'Sua sessão terminou. Entre para continuar de onde parou.',
    'Tu sesión terminó. Entra para seguir donde estabas.',
  ],
  password: ['Password', 'Senha', 'Contraseña'],
  newPassword: ['New password', 'Nova senha', 'Contraseña nueva'],
  length: ['At least 10 characters.', 'Pelo menos 10 caracteres.', 'Al menos 10 caracteres.'],
  forgot: ['Forgot your password?', 'Esqueceu a senha?', '¿Olvidaste tu contraseña?'],
  sendLink: ['Send me a link', 'Enviar um link', 'Enviarme un enlace'],
  mailed: [
    'If this address has an account, a link is on its way.',
    'Se este e-mail tiver conta, o link está a caminho.',
    'Si este correo tiene cuenta, el enlace va en camino.',
  ],
  noMail: [
    'This Kermes sends no e-mail. Ask its operator for a link.',
    'Este Kermes não envia e-mails. Peça um link a quem o opera.',
    'Este Kermes no envía correos. Pide un enlace a quien lo opera.',
  ],
  setUp: ['Set up Kermes', 'Configurar o Kermes', 'Configurar Kermes'],
  join: ['Accept the invitation', 'Aceitar o convite', 'Aceptar la invitación'],
  existing: [
    'If you have an account, use its password. If not, choose one of at least 10 characters.',
    'Se você já tem conta, use a senha dela. Se não, escolha uma de pelo menos 10 caracteres.',
    'Si ya tienes cuenta, usa su contraseña. Si no, elige una de al menos 10 caracteres.',
  ],
});

const SIGN_IN = graphql(`
  mutation SignIn($input: SignInInput!) {
    signIn(input: $input) {
      user {
        id
      }
    }
  }
`);
const SET_UP = graphql(`
  mutation SetUp($input: CompleteSetupInput!) {
    completeSetup(input: $input) {
      user {
        id
      }
    }
  }
`);
const JOIN = graphql(`
  mutation Join($input: AcceptInvitationInput!) {
    acceptInvitation(input: $input) {
      user {
        id
      }
    }
  }
`);
const ASK_RESET = graphql(`
  mutation AskReset($email: String!, $language: Language!) {
    requestPasswordReset(email: $email, language: $language)
  }
`);
const RESET = graphql(`
  mutation Reset($token: String!, $password: String!) {
    resetPassword(token: $token, password: $password) {
      user {
        id
      }
    }
  }
`);

const token = location.hash.slice(1);

function EmailField(): ReactNode {
  return (
    <Field name="email" type="email" label={words('email')} autoComplete="username" required />
  );
}

export function NewPasswordField({ name }: { name: string }): ReactNode {
  return (
    <Field
      name={name}
      type="password"
      label={t('newPassword')}
      description={t('length')}
      autoComplete="new-password"
      required
    />
  );
}

/** Leads back to the page that is open, unless that was somebody else's. */
export function SignInPage({ hasSessionEnded }: { hasSessionEnded?: boolean }): ReactNode {
  const resume = useRetry();
  async function signIn(send: Send, form: FormValues): Promise<void> {
    const input = { email: form.text('email'), password: form.text('password') };
    const { user } = (await send.forSession(SIGN_IN, { input })).signIn;
    const tab = thisTab();
    if (tab && tab.userId !== user.id) await restart();
    resume();
  }
  return (
    <Entrance title={t('signIn')}>
      {hasSessionEnded && <Alert>{t('ended')}</Alert>}
      <Form label={t('signIn')} onSubmit={signIn}>
        <EmailField />
        <Field
          name="password"
          type="password"
          label={t('password')}
          autoComplete="current-password"
          required
        />
      </Form>
      <Anchor href="/app/forgot" size="sm">
        {t('forgot')}
      </Anchor>
    </Entrance>
  );
}

export function ForgotPage(): ReactNode {
  const [outcome, setOutcome] = useState<'mailed' | 'noMail'>();
  async function ask(send: Send, form: FormValues): Promise<void> {
    const reply = await send(ASK_RESET, {
      email: form.text('email'),
      language: language.code.toUpperCase() as Language,
    });
    setOutcome(reply.requestPasswordReset ? 'mailed' : 'noMail');
  }
  return (
    <Entrance title={t('forgot')}>
      {outcome ? (
        <Alert>{t(outcome)}</Alert>
      ) : (
        <Form label={t('sendLink')} onSubmit={ask}>
          <EmailField />
        </Form>
      )}
      <Anchor href="/app" size="sm">
        {t('signIn')}
      </Anchor>
    </Entrance>
  );
}

export function ResetPage(): ReactNode {
  return (
    <Entrance title={t('newPassword')}>
      <Form
        label={words('save')}
        onSubmit={(send, form) =>
          send(RESET, { token, password: form.text('password') }).then(() => restart())
        }
      >
        <NewPasswordField name="password" />
      </Form>
    </Entrance>
  );
}

export function SetupPage(): ReactNode {
  async function setUp(send: Send, form: FormValues): Promise<void> {
    const operator = {
      name: form.text('name'),
      email: form.text('email'),
      password: form.text('password'),
    };
    await send(SET_UP, {
      input: {
        token,
        operator,
        tenant: { name: form.text('organization'), country: form.text<Country>('country') },
      },
    });
    await restart();
  }
  return (
    <Entrance title={t('setUp')}>
      <Form label={t('setUp')} onSubmit={setUp}>
        <Field name="name" label={words('name')} autoComplete="name" required />
        <EmailField />
        <NewPasswordField name="password" />
        <Field name="organization" label={words('organization')} required />
        <Choice
          name="country"
          label={words('country')}
          options={['BR', 'MX']}
          labelOf={countryName}
          initial={language.code === 'es' ? 'MX' : 'BR'}
        />
      </Form>
    </Entrance>
  );
}

export function InvitationPage(): ReactNode {
  async function join(send: Send, form: FormValues): Promise<void> {
    await send(JOIN, {
      input: { token, name: form.text('name'), password: form.text('password') },
    });
    await restart();
  }
  return (
    <Entrance title={t('join')}>
      <Form label={t('join')} onSubmit={join}>
        <Field name="name" label={words('name')} autoComplete="name" required />
        <Field
          name="password"
          type="password"
          label={t('password')}
          description={t('existing')}
          required
        />
      </Form>
    </Entrance>
  );
}
