import type { ReactNode } from 'react';
import { request } from '../../common/api.ts';
import { downloadJson } from '../../common/download.ts';
import { count, dateTimeIn, padded } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { drawMethod, drawWords, lotteryFormula, unsoldRule } from '../../common/raffle-words.ts';
import { graphql } from '../../generated/buyer/gql.ts';
import { Action } from '../forms.tsx';
import { Fact } from '../parts.tsx';
import type { PublicRaffle } from './RafflePage.tsx';

const t = messages({
  minimum: [
    'Minimum sold for the draw',
    'Mínimo vendido para sortear',
    'Mínimo vendido para sortear',
  ],
  committed: [
    'On {when} the tickets, the rule and this contest were sealed in the commitment. Nobody can change them now.',
    'Em {when} os bilhetes, a regra e este concurso foram lacrados no compromisso. Ninguém pode mais alterá-los.',
    'El {when} los boletos, la regla y este sorteo quedaron sellados en el compromiso. Ya nadie puede cambiarlos.',
  ],
  ticket: ['Ticket {code}', 'Bilhete {code}', 'Boleto {code}'],
  verify: [
    'Anyone can recompute the winners from the proof:',
    'Qualquer pessoa pode recalcular os ganhadores com a prova:',
    'Cualquiera puede recalcular los ganadores con la prueba:',
  ],
});

const PROOF = graphql(`
  query Proof($raffleId: ID!) {
    publicDrawProof(raffleId: $raffleId)
  }
`);

export function DrawCard({ raffle }: { raffle: PublicRaffle }): ReactNode {
  const { drawRule, frozenTickets, contest, draws } = raffle;
  const downloadProof = async (): Promise<void> =>
    downloadJson('proof.json', (await request(PROOF, { raffleId: raffle.id })).publicDrawProof);
  return (
    <section className="card">
      <h2>{drawWords('draw')}</h2>
      {[...draws].reverse().map((draw, index) => (
        <Attempt key={index} raffle={raffle} draw={draw} />
      ))}
      <dl>
        <Fact label={drawWords('method')}>{drawMethod(drawRule.method)}</Fact>
        {drawRule.formula && (
          <Fact label={drawWords('formula')}>{lotteryFormula(drawRule.formula)}</Fact>
        )}
        {drawRule.whenUnsold && (
          <Fact label={drawWords('whenUnsold')}>{unsoldRule(drawRule.whenUnsold)}</Fact>
        )}
        {raffle.minimumSoldPct > 0 && <Fact label={t('minimum')}>{raffle.minimumSoldPct}%</Fact>}
        {contest && draws.length === 0 && (
          <Fact label={drawWords('contest')}>
            {contest.name}, {dateTimeIn(raffle.timeZone, contest.drawsAt)}
          </Fact>
        )}
        {frozenTickets && (
          <>
            <Fact label={drawWords('tickets')}>{count(frozenTickets.count)}</Fact>
            <Fact label={drawWords('ticketsHash')}>
              <code>{frozenTickets.sha256}</code>
            </Fact>
          </>
        )}
      </dl>
      {draws.some(({ result }) => result) && (
        <>
          <p className="muted">
            {t('verify')} <code>kermes verify-draw proof.json</code>
          </p>
          <Action label={drawWords('proof')} run={downloadProof} />
        </>
      )}
    </section>
  );
}

function Attempt({
  raffle,
  draw,
}: {
  raffle: PublicRaffle;
  draw: PublicRaffle['draws'][number];
}): ReactNode {
  const { contest, result, voidReason } = draw;
  const winners = voidReason ? [] : draw.winners;
  return (
    <div className="stack">
      {winners.map(({ prize, number, ticketCode }) => (
        <div key={prize} className="winner">
          <h3>{raffle.prizes[prize - 1]?.title}</h3>
          <p className="figure">{padded(number, raffle)}</p>
          <p className="muted">{t('ticket', { code: ticketCode })}</p>
        </div>
      ))}
      {result && draw.winners.length === 0 && <p className="note">{drawWords('noWinner')}</p>}
      <dl>
        <Fact label={drawWords('contest')}>
          {contest.name}, {dateTimeIn(raffle.timeZone, contest.drawsAt)}
        </Fact>
        {result && <Fact label={drawWords('result')}>{result.join(' · ')}</Fact>}
        {voidReason && <Fact label={drawWords('voided')}>{voidReason}</Fact>}
        <Fact label={drawWords('commitment')}>
          <code>{draw.commitment}</code>
        </Fact>
      </dl>
      <p className="note muted">
        {t('committed', { when: dateTimeIn(raffle.timeZone, draw.committedAt) })}
      </p>
    </div>
  );
}
