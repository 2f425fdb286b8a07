import { Button, Checkbox, Code, Fieldset, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { dateTime } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { Status } from '../../common/Status.tsx';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { KeysQuery } from '../../generated/dashboard/graphql.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Choice, Field, GroupProblem, MomentField, NumberField } from '../../ui/fields.tsx';
import { useRestApis, V1 } from '../../ui/manifest.ts';
import { Page, Section } from '../../ui/Page.tsx';
import { useShowOnce } from '../../ui/ShownOnce.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { useData } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import { useSession } from '../session.ts';
import { titles } from '../titles.ts';
import { GraceField } from './GraceField.tsx';
import { planLimit, PlanSummary } from './PlanSummary.tsx';

const t = messages({
  reference: ['Reference of {path}', 'Referência de {path}', 'Referencia de {path}'],
  off: [
    'The key works once the operator turns this API on.',
    'A chave funciona quando o operador ligar esta API.',
    'La llave funciona cuando el operador active esta API.',
  ],
  keys: ['API keys', 'Chaves de API', 'Llaves de API'],
  key: ['API key', 'Chave de API', 'Llave de API'],
  create: ['Create key', 'Criar chave', 'Crear llave'],
  none: [
    'Create a key to call the REST API.',
    'Crie uma chave para usar a API REST.',
    'Crea una llave para usar la API REST.',
  ],
  scopes: ['Scopes', 'Escopos', 'Permisos'],
  expires: ['Expires', 'Expira em', 'Vence'],
  lastUse: ['Last used', 'Último uso', 'Último uso'],
  rotate: ['Rotate', 'Trocar', 'Rotar'],
  revoke: ['Revoke', 'Revogar', 'Revocar'],
  stops: [
    'Programs that use “{name}” stop at once.',
    'Os programas que usam “{name}” param na hora.',
    'Los programas que usan “{name}” se detienen de inmediato.',
  ],
  ACTIVE: ['Active', 'Ativa', 'Activa'],
  EXPIRED: ['Expired', 'Expirada', 'Vencida'],
  REVOKED: ['Revoked', 'Revogada', 'Revocada'],
});

const KEYS = graphql(`
  query Keys($after: String) {
    list: apiKeys(after: $after) {
      nodes {
        id
        name
        prefix
        scopes
        lastUsedAt
        expiresAt
        revokedAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const SCOPES = graphql(`
  query Scopes {
    tenant {
      enabledApis
    }
    apiScopes {
      surface
      name
      description: localDescription
    }
  }
`);
const CREATE = graphql(`
  mutation CreateKey($input: CreateApiKeyInput!) {
    createApiKey(input: $input) {
      secret
    }
  }
`);
const ROTATE = graphql(`
  mutation RotateKey($id: ID!, $graceSeconds: Int!) {
    rotateApiKey(id: $id, graceSeconds: $graceSeconds) {
      secret
    }
  }
`);
const REVOKE = graphql(`
  mutation RevokeKey($id: ID!) {
    revokeApiKey(id: $id) {
      apiKey {
        id
      }
    }
  }
`);

function statusOf({
  revokedAt,
  expiresAt,
}: KeysQuery['list']['nodes'][number]): 'ACTIVE' | 'EXPIRED' | 'REVOKED' {
  if (revokedAt) return 'REVOKED';
  return expiresAt && Date.parse(expiresAt) <= Date.now() ? 'EXPIRED' : 'ACTIVE';
}

export function ApiPage(): ReactNode {
  const owned = useSession().tenant?.products ?? [];
  const apis = useRestApis().filter(({ products }) => products.some((id) => owned.includes(id)));
  const showOnce = useShowOnce();
  async function rotate(send: Send, id: string, form: FormValues): Promise<void> {
    const { rotateApiKey } = await send(ROTATE, {
      id,
      graceSeconds: form.number('graceSeconds'),
    });
    showOnce(t('key'), rotateApiKey.secret);
  }
  return (
    <Page
      title={titles('api')}
      actions={apis.map(({ path, docsPath }) => (
        <Button key={path} component="a" href={docsPath} target="_blank" variant="default">
          {t('reference', { path })}
        </Button>
      ))}
    >
      <PlanSummary />
      <Section title={t('keys')} actions={<CreateKey />}>
        <PagedTable
          query={KEYS}
          empty={t('none')}
          columns={[
            [
              words('name'),
              ({ name, prefix }) => (
                <div>
                  {name}
                  <br />
                  <Code>{prefix}…</Code>
                </div>
              ),
            ],
            [t('scopes'), ({ scopes }) => <Text size="xs">{scopes.join(', ')}</Text>],
            [words('status'), (key) => <Status value={statusOf(key)} label={t} />],
            [t('lastUse'), ({ lastUsedAt }) => dateTime(lastUsedAt)],
            [t('expires'), ({ expiresAt }) => dateTime(expiresAt)],
            [
              words('actions'),
              (key) =>
                statusOf(key) === 'ACTIVE' && (
                  <Group gap="xs">
                    <Dialog
                      small
                      label={t('rotate')}
                      onSubmit={(send, form) => rotate(send, key.id, form)}
                    >
                      <GraceField />
                    </Dialog>
                    <Dialog
                      small
                      danger
                      label={t('revoke')}
                      warning={t('stops', { name: key.name })}
                      onSubmit={(send) => send(REVOKE, { id: key.id })}
                    />
                  </Group>
                ),
            ],
          ]}
        />
      </Section>
    </Page>
  );
}

function CreateKey(): ReactNode {
  const { apiScopes, tenant } = useData(SCOPES, {});
  const apis = useRestApis();
  const [surface, setSurface] = useState(V1.surface);
  const apiOf = (name: string): (typeof apis)[number] | undefined =>
    apis.find((api) => api.surface === name);
  const showOnce = useShowOnce();
  async function create(send: Send, form: FormValues): Promise<void> {
    const input = {
      name: form.text('name'),
      surface,
      scopes: form.all('scopes'),
      expiresAt: form.instant('expiresAt'),
      rateLimitPerMinute: form.optionalNumber('rateLimitPerMinute'),
    };
    showOnce(t('key'), (await send(CREATE, { input })).createApiKey.secret);
  }
  return (
    <Dialog primary label={t('create')} onSubmit={create}>
      <Field name="name" label={words('name')} required />
      <Choice
        name="surface"
        label="API"
        description={apiOf(surface)?.isOptIn && !tenant.enabledApis.includes(surface) && t('off')}
        options={apis.map((api) => api.surface)}
        labelOf={(name) => apiOf(name)?.label ?? name}
        value={surface}
        onChange={({ target }) => setSurface(target.value)}
      />
      <Fieldset legend={t('scopes')}>
        <Stack gap="xs">
          <GroupProblem name="scopes" />
          {apiScopes
            .filter((scope) => scope.surface === surface)
            .map(({ name, description }) => (
              <Checkbox
                key={name}
                name="scopes"
                value={name}
                label={name}
                description={description}
              />
            ))}
        </Stack>
      </Fieldset>
      <MomentField name="expiresAt" label={t('expires')} />
      <NumberField name="rateLimitPerMinute" label={planLimit('requestsPerMinute')} />
    </Dialog>
  );
}
