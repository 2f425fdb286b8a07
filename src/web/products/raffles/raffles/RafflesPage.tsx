import { Button, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { count, dateTime, money } from '../../../common/format.ts';
import { say } from '../../../common/language.ts';
import { raffleStatus } from '../../../common/raffle-words.ts';
import { Status } from '../../../common/Status.tsx';
import { graphql } from '../../../generated/dashboard/gql.ts';
import { useSession } from '../../../platform/session.ts';
import { Page, PageLink } from '../../../ui/Page.tsx';
import { PagedTable } from '../../../ui/Table.tsx';
import { words } from '../../../ui/words.ts';
import { raffleWords } from '../words.ts';

const RAFFLES = graphql(`
  query Raffles($after: String) {
    list: raffles(after: $after) {
      nodes {
        id
        title
        status
        priceCents
        currency
        closesAt
        counts {
          sold
          total
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function RafflesPage(): ReactNode {
  const create = useSession().may('STAFF') && (
    <Button component={Link} to="new">
      {raffleWords('newRaffle')}
    </Button>
  );
  return (
    <Page title={raffleWords('raffles')} actions={create}>
      <PagedTable
        query={RAFFLES}
        empty={say([
          'No raffles yet. Create the first.',
          'Nenhuma rifa ainda. Crie a primeira.',
          'Aún no hay rifas. Crea la primera.',
        ])}
        columns={[
          [raffleWords('raffle'), ({ id, title }) => <PageLink to={id}>{title}</PageLink>],
          [words('status'), ({ status }) => <Status value={status} label={raffleStatus} />],
          [
            raffleWords('sold'),
            ({ counts: { sold, total } }) => (
              <div>
                {count(sold)} / {count(total)}
                <Progress size="xs" aria-label={raffleWords('sold')} value={(100 * sold) / total} />
              </div>
            ),
          ],
          [raffleWords('price'), ({ priceCents, currency }) => money(priceCents, currency)],
          [raffleWords('closesAt'), ({ closesAt }) => dateTime(closesAt)],
        ]}
      />
    </Page>
  );
}
