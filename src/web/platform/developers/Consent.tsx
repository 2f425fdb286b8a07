import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { dateTime } from '../../common/format.ts';
import { language, messages } from '../../common/language.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { AgreementLanguage } from '../../generated/dashboard/graphql.ts';
import { Action, Dialog } from '../../ui/actions.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Section } from '../../ui/Page.tsx';
import { Table } from '../../ui/Table.tsx';
import { useData } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';

const t = messages({
  title: ["The payer's data", 'Dados do pagador', 'Datos del pagador'],
  on: [
    "Paid and refunded invoices carry the payer's name, CPF and e-mail address.",
    'Faturas pagas e reembolsadas levam o nome, o CPF e o e-mail do pagador.',
    'Las facturas pagadas y reembolsadas llevan el nombre, el CPF y el correo del pagador.',
  ],
  off: [
    'This endpoint gets no personal data.',
    'Este endpoint não recebe dados pessoais.',
    'Este endpoint no recibe datos personales.',
  ],
  accept: ["Send the payer's data", 'Enviar os dados do pagador', 'Enviar los datos del pagador'],
  agree: [
    'I accept version {version} of this agreement for the school',
    'Aceito, em nome da escola, a versão {version} deste acordo',
    'Acepto, en nombre de la escuela, la versión {version} de este acuerdo',
  ],
  withdraw: ['Stop sending it', 'Parar de enviar', 'Dejar de enviarlos'],
  by: ['Accepted by', 'Aceito por', 'Aceptado por'],
  version: ['Version', 'Versão', 'Versión'],
  ended: ['Ended', 'Fim', 'Fin'],
  WITHDRAWN: ['withdrawn', 'retirado', 'retirado'],
  URL_CHANGED: ['the URL changed', 'a URL mudou', 'la URL cambió'],
  ENDPOINT_DELETED: ['deleted', 'excluído', 'eliminado'],
  SUPERSEDED: ['accepted again', 'aceito de novo', 'aceptado de nuevo'],
});

const CONSENT = graphql(`
  query Consent($id: ID!, $language: AgreementLanguage) {
    webhookEndpoint(id: $id) {
      url
      isEnriched
      dataAgreement(language: $language) {
        version
        paragraphs
      }
      consents {
        id
        createdAt
        acceptedBy
        version
        endedAt
        endReason
      }
    }
  }
`);
const ACCEPT = graphql(`
  mutation AcceptDataAgreement($input: AcceptDataAgreementInput!) {
    acceptDataAgreement(input: $input) {
      endpoint {
        id
      }
    }
  }
`);
const WITHDRAW = graphql(`
  mutation WithdrawDataAgreement($id: ID!) {
    withdrawDataAgreement(endpointId: $id) {
      endpoint {
        id
      }
    }
  }
`);

/** Nothing, for a product whose events have no personal data to add. */
export function Consent({ id }: { id: string }): ReactNode {
  const variables = { id, language: language.code.toUpperCase() as AgreementLanguage };
  const { url, isEnriched, dataAgreement, consents } = useData(CONSENT, variables).webhookEndpoint;
  if (!dataAgreement) return null;

  const { version, paragraphs } = dataAgreement;
  const action = isEnriched ? (
    <Action label={t('withdraw')} run={(send) => send(WITHDRAW, { id })} />
  ) : (
    <Dialog
      label={t('accept')}
      onSubmit={(send) => send(ACCEPT, { input: { endpointId: id, version, url } })}
    >
      <Code>{url}</Code>
      {paragraphs.map((paragraph) => (
        <Text key={paragraph} size="sm">
          {paragraph}
        </Text>
      ))}
      <CheckField name="agree" label={t('agree', { version })} required />
    </Dialog>
  );
  return (
    <Section title={t('title')} about={t(isEnriched ? 'on' : 'off')} actions={action}>
      {consents.length > 0 && (
        <Table
          rows={consents}
          columns={[
            [words('when'), ({ createdAt }) => dateTime(createdAt)],
            [t('by'), ({ acceptedBy }) => acceptedBy],
            [t('version'), (consent) => consent.version],
            [
              t('ended'),
              ({ endedAt, endReason }) => endReason && `${dateTime(endedAt)} (${t(endReason)})`,
            ],
          ]}
        />
      )}
    </Section>
  );
}
