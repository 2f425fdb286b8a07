import { Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { padded } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import type { NumberState } from '../../../common/NumberGrid.tsx';
import { isWithin, NumberGrid, pageAround } from '../../../common/NumberGrid.tsx';
import { queryOf } from '../../../common/queries.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import { Failure } from '../../../ui/Table.tsx';
import { useData } from '../../../ui/use-data.ts';
import type { Raffle } from './use-raffle.ts';

const t = messages({
  legend: [
    'Blue is sold and yellow is reserved. Choose one to see its order.',
    'Azul é vendido e amarelo é reservado. Escolha um para ver o pedido.',
    'Azul es vendido y amarillo es apartado. Elige uno para ver su pedido.',
  ],
  part: [
    'From {from}: {share, number, percent} taken',
    'A partir de {from}: {share, number, percent} ocupado',
    'Desde {from}: {share, number, percent} ocupado',
  ],
});

const PAGE = graphql(`
  query NumberPage($raffleId: ID!, $from: Int!, $to: Int!) {
    availability(raffleId: $raffleId, from: $from, to: $to) {
      taken {
        from
        to
      }
    }
    soldNumbers(raffleId: $raffleId, from: $from)
  }
`);
const DENSITY = graphql(`
  query Density($raffleId: ID!) {
    numberDensity(raffleId: $raffleId) {
      blockSize
      takenPerBlock
    }
  }
`);

const PAGE_SIZE = 300;
const MAX_PARTS = 40;

export function NumberMap({ raffle }: { raffle: Raffle }): ReactNode {
  const [around, setAround] = useState(raffle.firstNumber);
  const [, setParams] = useSearchParams();
  const page = pageAround(raffle, PAGE_SIZE, around);
  const { data, error, refetch } = useQuery(queryOf(PAGE, { raffleId: raffle.id, ...page }));

  function stateOf(number: number): NumberState {
    if (data?.soldNumbers.includes(number)) return 'sold';
    return isWithin(data?.availability.taken ?? [], number) ? 'reserved' : 'free';
  }

  return (
    <Stack>
      <Density raffle={raffle} onGoTo={setAround} />
      <Text size="sm" c="dimmed">
        {t('legend')}
      </Text>
      {error && <Failure error={error} retry={() => void refetch()} />}
      <NumberGrid
        raffle={raffle}
        page={page}
        stateOf={data && stateOf}
        pickable={['sold', 'reserved']}
        onPick={(number) => setParams({ search: String(number) })}
        onGoTo={setAround}
      />
    </Stack>
  );
}

/** The whole raffle as one strip, darker where more is taken. */
function Density({
  raffle,
  onGoTo,
}: {
  raffle: Raffle;
  onGoTo: (number: number) => void;
}): ReactNode {
  const { blockSize, takenPerBlock } = useData(DENSITY, { raffleId: raffle.id }).numberDensity;
  if (takenPerBlock.length < 2) return null;
  const blocksPerPart = Math.ceil(takenPerBlock.length / MAX_PARTS);
  const parts = Array.from(
    { length: Math.ceil(takenPerBlock.length / blocksPerPart) },
    (_, index) => {
      const offset = index * blocksPerPart * blockSize;
      const size = Math.min(blocksPerPart * blockSize, raffle.numberCount - offset);
      const taken = takenPerBlock
        .slice(index * blocksPerPart, (index + 1) * blocksPerPart)
        .reduce((sum, each) => sum + each, 0);
      return { from: raffle.firstNumber + offset, size, share: taken / size };
    },
  );
  return (
    <Group gap={2} wrap="nowrap">
      {parts.map(({ from, size, share }) => {
        const label = t('part', { from: padded(from, raffle), share });
        return (
          <UnstyledButton
            key={from}
            h={32}
            flex={size}
            bdrs="xs"
            bg={`rgb(59 91 219 / ${12 + 88 * share}%)`}
            title={label}
            aria-label={label}
            onClick={() => onGoTo(from)}
          />
        );
      })}
    </Group>
  );
}
