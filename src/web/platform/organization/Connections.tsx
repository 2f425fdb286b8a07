import { Code } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import { paymentMethod } from '../../common/payment-words.ts';
import type { Send, Work } from '../../common/sender.ts';
import { Status } from '../../common/Status.tsx';
import type { Submit } from '../../common/use-form.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { Gateway } from '../../generated/dashboard/graphql.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Field } from '../../ui/fields.tsx';
import { Facts, Section } from '../../ui/Page.tsx';
import { Copyable } from '../../ui/ShownOnce.tsx';
import { useData } from '../../ui/use-data.ts';

const t = messages({
  ACTIVE: ['Connected', 'Conectado', 'Conectado'],
  OFF: ['Not connected', 'Não conectado', 'Sin conectar'],
  connect: ['Connect', 'Conectar', 'Conectar'],
  disconnect: ['Disconnect', 'Desconectar', 'Desconectar'],
  forgets: [
    'Kermes forgets the credentials and stops using the service.',
    'O Kermes apaga as credenciais e deixa de usar o serviço.',
    'Kermes borra las credenciales y deja de usar el servicio.',
  ],
  url: [
    'Give the service this URL for its notices',
    'Informe esta URL ao serviço para as notificações',
    'Da esta URL al servicio para sus notificaciones',
  ],
  secretKey: [
    'Secret key or access token',
    'Chave secreta ou token de acesso',
    'Llave secreta o token de acceso',
  ],
  webhookSecret: [
    'Signing secret of the notices',
    'Segredo de assinatura das notificações',
    'Secreto de firma de las notificaciones',
  ],
  phoneNumberId: ['Phone number ID', 'ID do número de telefone', 'ID del número de teléfono'],
  accessToken: ['Access token', 'Token de acesso', 'Token de acceso'],
  appSecret: ['App secret', 'Segredo do app', 'Secreto de la app'],
  verifyToken: ['Verify token', 'Token de verificação', 'Token de verificación'],
  template: [
    'Template to submit to Meta: {name}',
    'Modelo a enviar à Meta: {name}',
    'Plantilla para enviar a Meta: {name}',
  ],
});

const CONNECTIONS = graphql(`
  query Connections {
    gateways {
      gateway
      isConnected
      noticeUrl
    }
    whatsApp {
      isConnected
      callbackUrl
      verifyToken
    }
    whatsAppTemplates {
      name
      body
    }
  }
`);
const CONNECT_GATEWAY = graphql(`
  mutation ConnectGateway($input: ConnectGatewayInput!) {
    connectGateway(input: $input) {
      isConnected
    }
  }
`);
const DISCONNECT_GATEWAY = graphql(`
  mutation DisconnectGateway($gateway: Gateway!) {
    disconnectGateway(gateway: $gateway) {
      isConnected
    }
  }
`);
const CONNECT_WHATSAPP = graphql(`
  mutation ConnectWhatsApp($input: ConnectWhatsAppInput!) {
    connectWhatsApp(input: $input) {
      isConnected
    }
  }
`);
const DISCONNECT_WHATSAPP = graphql(`
  mutation DisconnectWhatsApp {
    disconnectWhatsApp {
      isConnected
    }
  }
`);

function connectGateway(send: Send, gateway: Gateway, form: FormValues): Promise<unknown> {
  return send(CONNECT_GATEWAY, {
    input: {
      gateway,
      secretKey: form.text('secretKey'),
      webhookSecret: form.text('webhookSecret'),
    },
  });
}

function connectWhatsApp(send: Send, form: FormValues): Promise<unknown> {
  return send(CONNECT_WHATSAPP, {
    input: {
      phoneNumberId: form.text('phoneNumberId'),
      accessToken: form.text('accessToken'),
      appSecret: form.text('appSecret'),
    },
  });
}

export function Connections(): ReactNode {
  const { gateways, whatsApp, whatsAppTemplates } = useData(CONNECTIONS, {});
  return (
    <>
      {gateways.map(({ gateway, isConnected, noticeUrl }) => (
        <Connection
          key={gateway}
          title={paymentMethod(gateway)}
          isConnected={isConnected}
          credentials={['secretKey', 'webhookSecret']}
          connect={(send, form) => connectGateway(send, gateway, form)}
          disconnect={(send) => send(DISCONNECT_GATEWAY, { gateway })}
          facts={[[t('url'), <Copyable key="url" text={noticeUrl} />]]}
        />
      ))}
      <Connection
        title="WhatsApp"
        isConnected={whatsApp.isConnected}
        credentials={['phoneNumberId', 'accessToken', 'appSecret']}
        connect={connectWhatsApp}
        disconnect={(send) => send(DISCONNECT_WHATSAPP, {})}
        facts={[
          [t('url'), <Copyable key="url" text={whatsApp.callbackUrl} />],
          [t('verifyToken'), <Copyable key="token" text={whatsApp.verifyToken} />],
          ...whatsAppTemplates.map(({ name, body }): [string, ReactNode] => [
            t('template', { name }),
            <Code key={name} block>
              {body}
            </Code>,
          ]),
        ]}
      />
    </>
  );
}

interface Props {
  title: string;
  isConnected: boolean;
  credentials: Parameters<typeof t>[0][];
  connect: Submit;
  disconnect: Work;
  facts: [string, ReactNode][];
}

function Connection({
  title,
  isConnected,
  credentials,
  connect,
  disconnect,
  facts,
}: Props): ReactNode {
  const action = isConnected ? (
    <Dialog key="off" danger label={t('disconnect')} warning={t('forgets')} onSubmit={disconnect} />
  ) : (
    <Dialog key="on" label={t('connect')} onSubmit={connect}>
      {credentials.map((name) => (
        <Field key={name} name={name} label={t(name)} autoComplete="off" required />
      ))}
    </Dialog>
  );
  return (
    <Section
      title={title}
      about={<Status value={isConnected ? 'ACTIVE' : 'OFF'} label={t} />}
      actions={action}
    >
      <Facts columns={1} facts={facts} />
    </Section>
  );
}
