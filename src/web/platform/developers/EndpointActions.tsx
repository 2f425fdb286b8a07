import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { FormValues } from '../../common/form-values.ts';
import { dateTime } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import { Action, Dialog } from '../../ui/actions.tsx';
import { Choice, MomentField } from '../../ui/fields.tsx';
import { useShowOnce } from '../../ui/ShownOnce.tsx';
import { words } from '../../ui/words.ts';
import { EndpointFields, readEndpoint } from './EndpointFields.tsx';
import type { Endpoint } from './EndpointPage.tsx';
import { useEventTypes } from './EventCatalogPage.tsx';
import { GraceField } from './GraceField.tsx';
import { webhookWords } from './webhook-words.ts';

const t = messages({
  test: ['Send test', 'Enviar teste', 'Enviar prueba'],
  verify: ['Verify', 'Verificar', 'Verificar'],
  recover: ['Recover', 'Recuperar', 'Recuperar'],
  since: [
    'Send everything it missed since',
    'Enviar tudo o que perdeu desde',
    'Enviar todo lo que perdió desde',
  ],
  missed: [
    'Also send what it missed since {when}',
    'Enviar também o que perdeu desde {when}',
    'Enviar también lo que perdió desde {when}',
  ],
  rotate: ['Rotate secret', 'Trocar segredo', 'Rotar secreto'],
  finish: ['Finish rotation', 'Concluir a troca', 'Terminar rotación'],
  onlyNew: [
    'From now on only the new secret signs.',
    'A partir de agora só o novo segredo assina.',
    'Desde ahora solo firma el secreto nuevo.',
  ],
  remove: ['Delete', 'Excluir', 'Eliminar'],
  stops: [
    'Nothing more is sent to it.',
    'Nada mais será enviado a ele.',
    'Ya no se le enviará nada.',
  ],
});

const TEST = graphql(`
  mutation TestEndpoint($id: ID!, $type: String) {
    sendTestEvent(endpointId: $id, eventType: $type) {
      delivery {
        id
      }
    }
  }
`);
const VERIFY = graphql(`
  mutation VerifyEndpoint($id: ID!) {
    verifyWebhookEndpoint(id: $id) {
      delivery {
        id
      }
    }
  }
`);
const UPDATE = graphql(`
  mutation UpdateEndpoint($input: UpdateWebhookEndpointInput!) {
    updateWebhookEndpoint(input: $input) {
      endpoint {
        id
      }
    }
  }
`);
const PAUSE = graphql(`
  mutation PauseEndpoint($id: ID!) {
    pauseWebhookEndpoint(id: $id) {
      endpoint {
        id
      }
    }
  }
`);
const RESUME = graphql(`
  mutation ResumeEndpoint($id: ID!, $recover: Boolean!) {
    resumeWebhookEndpoint(id: $id, recover: $recover) {
      endpoint {
        id
      }
    }
  }
`);
const RECOVER = graphql(`
  mutation RecoverEndpoint($id: ID!, $since: DateTime) {
    recoverWebhookEndpoint(id: $id, since: $since) {
      recovery {
        id
      }
    }
  }
`);
const ROTATE = graphql(`
  mutation RotateSecret($id: ID!, $graceSeconds: Int!) {
    rotateWebhookSecret(id: $id, graceSeconds: $graceSeconds) {
      secret
    }
  }
`);
const ACTIVATE = graphql(`
  mutation ActivateSecret($id: ID!) {
    activateWebhookSecret(id: $id) {
      endpoint {
        id
      }
    }
  }
`);
const DELETE = graphql(`
  mutation DeleteEndpoint($id: ID!) {
    deleteWebhookEndpoint(id: $id) {
      endpoint {
        id
      }
    }
  }
`);

export function EndpointActions({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { id, status, product, missedSince } = endpoint;
  const types = useEventTypes(product).map(({ name }) => name);
  const showOnce = useShowOnce();
  const navigate = useNavigate();
  async function rotate(send: Send, form: FormValues): Promise<void> {
    const { rotateWebhookSecret } = await send(ROTATE, {
      id,
      graceSeconds: form.number('graceSeconds'),
    });
    showOnce(webhookWords('secret'), rotateWebhookSecret.secret);
  }
  return (
    <>
      {(status === 'PENDING' || (status === 'ACTIVE' && types.includes('ping'))) && (
        <Action
          primary={status === 'PENDING'}
          label={t('verify')}
          run={(send) => send(VERIFY, { id })}
        />
      )}
      {(status === 'PAUSED' || status === 'DISABLED') && (
        <Dialog
          primary
          label={words('resume')}
          onSubmit={(send, form) => send(RESUME, { id, recover: form.checked('recover') })}
        >
          {missedSince && (
            <Checkbox
              name="recover"
              defaultChecked
              label={t('missed', { when: dateTime(missedSince) })}
            />
          )}
        </Dialog>
      )}
      {status === 'ACTIVE' && (
        <>
          <Dialog
            primary
            label={t('test')}
            onSubmit={(send, form) => send(TEST, { id, type: form.text('eventType') })}
          >
            <Choice name="eventType" label={webhookWords('event')} options={types} />
          </Dialog>
          <Action label={words('pause')} run={(send) => send(PAUSE, { id })} />
          <Dialog
            label={t('recover')}
            onSubmit={(send, form) => send(RECOVER, { id, since: form.instant('since') })}
          >
            <MomentField name="since" label={t('since')} initial={missedSince} required />
          </Dialog>
        </>
      )}
      <Dialog
        label={words('edit')}
        onSubmit={(send, form) => send(UPDATE, { input: { id, ...readEndpoint(form) } })}
      >
        <EndpointFields product={product} initial={endpoint} />
      </Dialog>
      <Dialog label={t('rotate')} onSubmit={rotate}>
        <GraceField />
      </Dialog>
      {endpoint.isRotating && (
        <Dialog
          label={t('finish')}
          warning={t('onlyNew')}
          onSubmit={(send) => send(ACTIVATE, { id })}
        />
      )}
      <Dialog
        danger
        label={t('remove')}
        warning={t('stops')}
        onSubmit={(send) =>
          send(DELETE, { id }).then(() => navigate('/app/webhooks', { replace: true }))
        }
      />
    </>
  );
}
