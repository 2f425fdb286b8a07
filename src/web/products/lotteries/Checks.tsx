import type { ReactNode } from 'react';
import { useState } from 'react';
import { request } from '../../common/api.ts';
import { FormValues } from '../../common/form-values.ts';
import { count, longDay, reais } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { CheckRowFragment, CheckInput } from '../../generated/dashboard/graphql.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Form } from '../../ui/Form.tsx';
import { Section } from '../../ui/Page.tsx';
import type { Column } from '../../ui/Table.tsx';
import { Table } from '../../ui/Table.tsx';
import { words } from '../../ui/words.ts';
import { Balls } from './Balls.tsx';
import { lotteryWords, tierName } from './words.ts';

const t = messages({
  check: ['Check', 'Conferir', 'Revisar'],
  hits: ['Hits', 'Acertos', 'Aciertos'],
  latest: ['The latest', 'O mais recente', 'El más reciente'],
  unknown: ['amount not known', 'valor desconhecido', 'importe desconocido'],
});

export const checkFields = graphql(`
  fragment CheckRow on LotteryCheck {
    contest
    date
    hits
    secondHits
    matched
    amountCents
    prizes {
      tier
      count
      amountCents
    }
  }
`);

const CHECK = graphql(`
  query CheckBet($input: CheckInput!) {
    checkBet(input: $input) {
      ...CheckRow
    }
  }
`);

export const CHECK_COLUMNS: Column<CheckRowFragment>[] = [
  [lotteryWords('contest'), ({ contest, date }) => `${contest} · ${longDay(date)}`],
  [t('hits'), ({ hits, secondHits }) => (secondHits === null ? hits : `${hits} / ${secondHits}`)],
  [lotteryWords('numbers'), ({ matched }) => <Balls of={{ numbers: matched }} />],
  [
    lotteryWords('prizes'),
    ({ prizes }) =>
      prizes.map((prize) => (
        <div key={prize.tier}>
          {count(prize.count)} × {tierName(prize.tier)}
          {prize.amountCents === null && ` (${t('unknown')})`}
        </div>
      )),
  ],
  [words('amount'), ({ amountCents }) => reais(amountCents)],
];

interface Props {
  title: string;
  read: (form: FormValues) => CheckInput;
  children?: ReactNode;
}

export function CheckSection({ title, read, children }: Props): ReactNode {
  const [check, setCheck] = useState<CheckRowFragment>();
  async function run(_send: Send, form: FormValues): Promise<CheckRowFragment> {
    const input = { ...read(form), contest: form.optionalNumber('contest') };
    return (await request(CHECK, { input })).checkBet;
  }
  return (
    <Section title={title}>
      <Form label={t('check')} onSubmit={run} onOutput={setCheck}>
        {children}
        <NumberField
          name="contest"
          label={lotteryWords('contest')}
          placeholder={t('latest')}
          maw={200}
        />
      </Form>
      {check && <Table rows={[check]} columns={CHECK_COLUMNS} />}
    </Section>
  );
}
