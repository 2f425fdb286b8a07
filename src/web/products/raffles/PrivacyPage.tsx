import { Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { downloadJson } from '../../common/download.ts';
import type { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import { useSession } from '../../platform/session.ts';
import { Action, announce, Dialog } from '../../ui/actions.tsx';
import { Field } from '../../ui/fields.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { words } from '../../ui/words.ts';
import { raffleWords } from './words.ts';

const t = messages({
  about: [
    "A buyer's rights under LGPD and LFPDPPP. Check who is asking before you act.",
    'Os direitos do comprador na LGPD e na LFPDPPP. Confira quem pede antes de agir.',
    'Los derechos del comprador según la LGPD y la LFPDPPP. Verifica quién lo pide antes de actuar.',
  ],
  who: [
    'Phone, or the code of any of their orders',
    'Telefone, ou o código de um dos pedidos',
    'Teléfono, o el código de uno de sus pedidos',
  ],
  withdraw: [
    'Stop WhatsApp messages',
    'Parar mensagens de WhatsApp',
    'Detener mensajes de WhatsApp',
  ],
  report: ['Download their data', 'Baixar os dados', 'Descargar sus datos'],
  correct: ['Correct', 'Corrigir', 'Corregir'],
  blank: [
    'A field left empty keeps its value.',
    'Um campo vazio mantém o valor.',
    'Un campo vacío conserva su valor.',
  ],
  erase: ['Erase', 'Apagar', 'Borrar'],
  forever: [
    'The name and contacts of {who} are erased for good. Orders and money stay.',
    'O nome e os contatos de {who} são apagados de vez. Pedidos e valores ficam.',
    'El nombre y los contactos de {who} se borran para siempre. Los pedidos y los importes se conservan.',
  ],
});

const WITHDRAW = graphql(`
  mutation WithdrawConsent($buyer: BuyerReference!) {
    withdrawBuyerConsent(buyer: $buyer) {
      ordersChanged
    }
  }
`);
const REPORT = graphql(`
  mutation AccessReport($buyer: BuyerReference!) {
    createBuyerAccessReport(buyer: $buyer) {
      report
    }
  }
`);
const CORRECT = graphql(`
  mutation CorrectBuyer($buyer: BuyerReference!, $correction: BuyerCorrection!) {
    correctBuyer(buyer: $buyer, correction: $correction) {
      ordersChanged
    }
  }
`);
const ERASE = graphql(`
  mutation EraseBuyer($buyer: BuyerReference!) {
    eraseBuyer(buyer: $buyer) {
      ordersChanged
    }
  }
`);

export function PrivacyPage(): ReactNode {
  const [typed, setTyped] = useState('');
  const who = typed.trim();
  // A code has eight characters, and a phone at least ten.
  const buyer = /^\w{8}$/.test(who) ? { orderId: who } : { phone: who };
  const disabled = who === '';

  async function correct(send: Send, form: FormValues): Promise<void> {
    const given = ['name', 'phone', 'email'].filter((name) => form.optional(name));
    await send(CORRECT, {
      buyer,
      correction: Object.fromEntries(given.map((name) => [name, form.text(name)])),
    });
    announce();
  }
  const report = async (send: Send): Promise<void> =>
    downloadJson('buyer.json', (await send(REPORT, { buyer })).createBuyerAccessReport.report);

  return (
    <Page title={raffleWords('privacy')} about={t('about')}>
      <Section title={raffleWords('buyer')}>
        <TextInput
          label={t('who')}
          maw={420}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Group gap="xs">
          <Action
            disabled={disabled}
            label={t('withdraw')}
            run={(send) => send(WITHDRAW, { buyer })}
          />
          {useSession().may('OWNER') && (
            <>
              <Action disabled={disabled} label={t('report')} run={report} />
              <Dialog
                disabled={disabled}
                label={t('correct')}
                warning={t('blank')}
                onSubmit={correct}
              >
                {(['name', 'phone', 'email'] as const).map((name) => (
                  <Field key={name} name={name} label={words(name)} />
                ))}
              </Dialog>
              <Dialog
                disabled={disabled}
                danger
                label={t('erase')}
                warning={t('forever', { who })}
                onSubmit={(send) => send(ERASE, { buyer }).then(() => announce())}
              />
            </>
          )}
        </Group>
      </Section>
    </Page>
  );
}
