import { Anchor, Button, Paper, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { count, dateTime, money } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import { drawWords, raffleStatus } from '../../../common/raffle-words.ts';
import { Status } from '../../../common/Status.tsx';
import { graphql } from '../../../generated/dashboard/gql.ts';
import { useSession } from '../../../platform/session.ts';
import { Action, Dialog } from '../../../ui/actions.tsx';
import { Facts, Page, Pending } from '../../../ui/Page.tsx';
import { words } from '../../../ui/words.ts';
import { CashSale } from '../orders/CashSale.tsx';
import { Orders } from '../orders/Orders.tsx';
import { raffleWords } from '../words.ts';
import { ContestFields, readContest } from './ContestFields.tsx';
import { DrawPanel } from './DrawPanel.tsx';
import { ImportPanel } from './ImportPanel.tsx';
import { NumberMap } from './NumberMap.tsx';
import type { Raffle } from './use-raffle.ts';
import { useRaffle } from './use-raffle.ts';

const t = messages({
  publicPage: ['Open the public page', 'Abrir a página pública', 'Abrir la página pública'],
  import: ['Import', 'Importar', 'Importar'],
  publish: ['Open sales', 'Abrir as vendas', 'Abrir la venta'],
  close: ['Close sales', 'Encerrar as vendas', 'Cerrar la venta'],
  closing: [
    'Unpaid orders expire and the tickets are frozen. This cannot be undone.',
    'Pedidos não pagos expiram e os bilhetes são congelados. Não dá para desfazer.',
    'Los pedidos sin pagar vencen y los boletos se congelan. No se puede deshacer.',
  ],
  cancel: ['Cancel raffle', 'Cancelar rifa', 'Cancelar rifa'],
  cancelling: [
    'Unpaid orders are cancelled, and every paid order becomes a refund owed. This cannot be undone.',
    'Os pedidos não pagos são cancelados, e todo pedido pago vira um reembolso a fazer. Não dá para desfazer.',
    'Los pedidos sin pagar se cancelan, y cada pedido pagado se vuelve un reembolso por hacer. No se puede deshacer.',
  ],
});

const PUBLISH = graphql(`
  mutation PublishRaffle($id: ID!) {
    publishRaffle(id: $id) {
      raffle {
        id
      }
    }
  }
`);
const PAUSE = graphql(`
  mutation PauseRaffle($id: ID!) {
    pauseRaffle(id: $id) {
      raffle {
        id
      }
    }
  }
`);
const RESUME = graphql(`
  mutation ResumeRaffle($id: ID!) {
    resumeRaffle(id: $id) {
      raffle {
        id
      }
    }
  }
`);
const CLOSE = graphql(`
  mutation CloseRaffle($id: ID!, $contest: ContestInput) {
    closeRaffle(id: $id, contest: $contest) {
      raffle {
        id
      }
    }
  }
`);
const CANCEL = graphql(`
  mutation CancelRaffle($id: ID!) {
    cancelRaffle(id: $id) {
      raffle {
        id
      }
    }
  }
`);

function isEditable({ status }: Raffle): boolean {
  return ['DRAFT', 'OPEN', 'PAUSED'].includes(status);
}

export function RafflePage(): ReactNode {
  const raffle = useRaffle();
  const isStaff = useSession().may('STAFF');
  const [params, setParams] = useSearchParams();
  const { counts } = raffle;
  return (
    <Page
      title={raffle.title}
      badge={<Status value={raffle.status} label={raffleStatus} />}
      about={
        raffle.publishedAt && (
          <Anchor href={`/r/${raffle.id}`} target="_blank" size="sm">
            {t('publicPage')}
          </Anchor>
        )
      }
      actions={isStaff && <Actions raffle={raffle} />}
    >
      <Paper withBorder p="md">
        <Facts
          columns={5}
          facts={[
            [raffleWords('sold'), count(counts.sold)],
            [raffleWords('reserved'), count(counts.reserved)],
            [raffleWords('available'), count(counts.available)],
            [raffleWords('price'), money(raffle.priceCents, raffle.currency)],
            [raffleWords('closesAt'), dateTime(raffle.closesAt)],
          ]}
        />
      </Paper>
      <Tabs
        value={params.get('tab') ?? 'orders'}
        onChange={(tab) => setParams({ tab: tab ?? 'orders' })}
        keepMounted={false}
      >
        <Tabs.List mb="md">
          <Tabs.Tab value="orders">{raffleWords('orders')}</Tabs.Tab>
          <Tabs.Tab value="numbers">{raffleWords('numbers')}</Tabs.Tab>
          <Tabs.Tab value="draw">{drawWords('draw')}</Tabs.Tab>
          {isStaff && isEditable(raffle) && <Tabs.Tab value="import">{t('import')}</Tabs.Tab>}
        </Tabs.List>
        <Pending>
          <Tabs.Panel value="orders">
            <Orders raffleId={raffle.id} />
          </Tabs.Panel>
          <Tabs.Panel value="numbers">
            <NumberMap raffle={raffle} />
          </Tabs.Panel>
          <Tabs.Panel value="draw">
            <DrawPanel raffle={raffle} />
          </Tabs.Panel>
          <Tabs.Panel value="import">
            <ImportPanel raffle={raffle} />
          </Tabs.Panel>
        </Pending>
      </Tabs>
    </Page>
  );
}

function Actions({ raffle }: { raffle: Raffle }): ReactNode {
  const { id, status } = raffle;
  return (
    <>
      {status === 'DRAFT' && (
        <Action primary label={t('publish')} run={(send) => send(PUBLISH, { id })} />
      )}
      {status === 'PAUSED' && (
        <Action primary label={words('resume')} run={(send) => send(RESUME, { id })} />
      )}
      {status === 'OPEN' && <CashSale raffleId={id} />}
      {status === 'OPEN' && <Action label={words('pause')} run={(send) => send(PAUSE, { id })} />}
      {isEditable(raffle) && (
        <Button component={Link} to="edit" variant="default">
          {words('edit')}
        </Button>
      )}
      {(status === 'OPEN' || status === 'PAUSED') && (
        <Dialog
          label={t('close')}
          warning={t('closing')}
          onSubmit={(send, form) => send(CLOSE, { id, contest: readContest(form) })}
        >
          <ContestFields initial={raffle.contest} />
        </Dialog>
      )}
      {status !== 'DRAWN' && status !== 'CANCELLED' && (
        <Dialog
          danger
          label={t('cancel')}
          warning={t('cancelling')}
          onSubmit={(send) => send(CANCEL, { id })}
        />
      )}
    </>
  );
}
