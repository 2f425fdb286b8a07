import { Checkbox, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { GameDetails, GameRecipeInput } from '../../generated/dashboard/graphql.ts';
import { Choice, Field, NumberField } from '../../ui/fields.tsx';
import { words } from '../../ui/words.ts';
import type { Played } from './Balls.tsx';
import { monthName } from './Balls.tsx';
import type { Lottery } from './use-lotteries.tsx';
import { lotteryWords } from './words.ts';

const t = messages({
  spaced: ['Separated by spaces', 'Separados por espaço', 'Separados por espacios'],
  columns: ['Columns', 'Colunas', 'Columnas'],
  barred: [
    'Seven digits, or columns separated by |, such as 1 2 | 3 | 4 | 5 | 6 | 7 | 8',
    'Sete dígitos, ou colunas separadas por |, como 1 2 | 3 | 4 | 5 | 6 | 7 | 8',
    'Siete dígitos, o columnas separadas por |, como 1 2 | 3 | 4 | 5 | 6 | 7 | 8',
  ],
  random: ['At random', 'Ao acaso', 'Al azar'],
  fixed: ['In every game', 'Em todos os jogos', 'En todos los juegos'],
  excluded: ['In no game', 'Em nenhum jogo', 'En ningún juego'],
  minEven: ['Fewest even', 'Mínimo de pares', 'Mínimo de pares'],
  maxEven: ['Most even', 'Máximo de pares', 'Máximo de pares'],
  minSum: ['Lowest sum', 'Soma mínima', 'Suma mínima'],
  maxSum: ['Highest sum', 'Soma máxima', 'Suma máxima'],
  maxRun: ['Longest run', 'Maior sequência', 'Secuencia más larga'],
  neverDrawn: ['Only games never drawn', 'Só jogos nunca sorteados', 'Solo juegos nunca sorteados'],
});

const LIMITS = ['minEven', 'maxEven', 'minSum', 'maxSum', 'maxRun'] as const;
const MONTHS = Array.from({ length: 12 }, (_, index) => String(index + 1));

function digitsIn(text: string): number[] {
  return (text.match(/\d{1,9}/g) ?? []).map(Number);
}

export function readList(form: FormValues, name: string): number[] | null {
  return form.optional(name) === null ? null : digitsIn(form.text(name));
}

function readExtras(form: FormValues): Pick<GameDetails, 'clovers' | 'month' | 'team' | 'mirror'> {
  return {
    clovers: readList(form, 'clovers'),
    month: form.optionalNumber('month'),
    team: form.optional('team'),
    mirror: form.checked('mirror'),
  };
}

export function readBet(form: FormValues): GameDetails {
  const typed = form.optional('columns');
  const columns = typed?.includes('|')
    ? typed.split('|').map(digitsIn)
    : typed?.match(/\d/g)?.map(digitsIn);
  return { numbers: readList(form, 'numbers'), columns, ...readExtras(form) };
}

export function readRecipe(form: FormValues): GameRecipeInput {
  return {
    picks: form.optionalNumber('picks'),
    fixed: readList(form, 'fixed'),
    excluded: readList(form, 'excluded'),
    neverDrawn: form.checked('neverDrawn'),
    ...Object.fromEntries(LIMITS.map((name) => [name, form.optionalNumber(name)])),
    ...readExtras(form),
  };
}

export function ListField(props: {
  name: string;
  label: string;
  initial?: number[] | null;
  required?: boolean;
}): ReactNode {
  return (
    <Field
      description={t('spaced')}
      pattern="[\d\s,;.\-]*"
      title={words('onlyNumbers')}
      {...props}
      initial={props.initial?.join(' ')}
    />
  );
}

export function BetFields({ lottery, initial }: { lottery: Lottery; initial?: Played }): ReactNode {
  const columns = initial?.columns?.map((digits) => digits.join(' ')).join(' | ');
  return (
    <>
      {lottery.kind === 'columns' ? (
        <Field
          name="columns"
          label={t('columns')}
          description={t('barred')}
          initial={columns}
          required
        />
      ) : (
        <ListField
          name="numbers"
          label={lotteryWords('numbers')}
          initial={initial?.numbers}
          required
        />
      )}
      <ExtraFields lottery={lottery} initial={initial} required />
    </>
  );
}

export function RecipeFields({ lottery }: { lottery: Lottery }): ReactNode {
  const { minPicks, maxPicks, kind } = lottery;
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 3 }}>
        <NumberField
          name="picks"
          label={lotteryWords('picks')}
          placeholder={`${minPicks}–${maxPicks}`}
        />
        {kind === 'numbers' &&
          LIMITS.map((name) => <NumberField key={name} name={name} label={t(name)} />)}
      </SimpleGrid>
      {kind === 'numbers' && (
        <SimpleGrid cols={2}>
          <ListField name="fixed" label={t('fixed')} />
          <ListField name="excluded" label={t('excluded')} />
        </SimpleGrid>
      )}
      <ExtraFields lottery={lottery} />
      <Checkbox name="neverDrawn" label={t('neverDrawn')} />
    </>
  );
}

function ExtraFields({
  lottery,
  initial,
  required,
}: {
  lottery: Lottery;
  initial?: Played;
  required?: boolean;
}): ReactNode {
  const { extra, hasMirror } = lottery;
  if (hasMirror)
    return (
      <Checkbox name="mirror" label={lotteryWords('mirror')} defaultChecked={initial?.mirror} />
    );
  if (extra === 'clovers')
    return (
      <ListField
        name="clovers"
        label={lotteryWords('clovers')}
        initial={initial?.clovers}
        required={required}
      />
    );
  if (extra === 'team')
    return (
      <Field
        name="team"
        label={lotteryWords('team')}
        placeholder="FLAMENGO/RJ"
        initial={initial?.team}
        required={required}
      />
    );
  if (extra !== 'month') return null;
  return (
    <Choice
      name="month"
      label={lotteryWords('month')}
      blank={required ? undefined : t('random')}
      options={MONTHS}
      labelOf={(month) => monthName(Number(month))}
      initial={initial?.month?.toString()}
    />
  );
}
