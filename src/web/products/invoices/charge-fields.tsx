import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import { MoneyField, PercentField, toBasisPoints, toCents } from '../../ui/amount-fields.tsx';
import { words } from '../../ui/words.ts';

const t = messages({
  fine: ['Fine, %', 'Multa, %', 'Multa, %'],
  interest: ['Interest a month, %', 'Juros ao mês, %', 'Interés mensual, %'],
});

interface Charge {
  amountCents: number;
  fineBasisPoints: number;
  monthlyInterestBasisPoints: number;
}

export function readCharge(form: FormValues): Charge {
  return {
    amountCents: toCents(form.text('amountCents'), 'BRL'),
    fineBasisPoints: toBasisPoints(form.text('fineBasisPoints')),
    monthlyInterestBasisPoints: toBasisPoints(form.text('monthlyInterestBasisPoints')),
  };
}

export function ChargeFields({ initial }: { initial?: Charge }): ReactNode {
  return (
    <>
      <MoneyField
        currency="BRL"
        name="amountCents"
        label={words('amount')}
        initial={initial?.amountCents}
        required
      />
      <SimpleGrid cols={2}>
        <PercentField
          name="fineBasisPoints"
          label={t('fine')}
          initial={initial?.fineBasisPoints ?? 200}
          required
        />
        <PercentField
          name="monthlyInterestBasisPoints"
          label={t('interest')}
          initial={initial?.monthlyInterestBasisPoints ?? 100}
          required
        />
      </SimpleGrid>
    </>
  );
}
