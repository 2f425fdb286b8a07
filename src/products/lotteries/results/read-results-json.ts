import { z } from 'zod';
import { says, validate } from '../../../kernel/validation.ts';
import { checkRow, MAX_PROBLEMS } from '../../../platform/spreadsheets/read-cells.ts';
import { simplify, UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { resultProblems } from '../problems/result-problems.ts';
import { refuse } from '../rules/bets.ts';
import type { Tier } from '../rules/tiers.ts';
import { allTiers } from '../rules/tiers.ts';
import type { GivenResult, Reading, ReadResult } from './check-result.ts';
import { checkResult, readDrawDay, readLuckyMonth } from './check-result.ts';
import { tierNames } from './result-columns.ts';

const whole = z.union(
  [
    z.int(),
    z
      .string()
      .regex(/^\s*\d{1,9}\s*$/)
      .transform(Number),
  ],
  says(fieldProblems.wholeNumber()),
);
const wholes = z.array(whole, says(resultProblems.notNumberList()));
const day = z.string(says(resultProblems.notDate())).max(40);

const serviceReply = z.object({
  numero: whole,
  dataApuracao: day,
  listaDezenas: wholes,
  listaDezenasSegundoSorteio: wholes.nullish(),
  trevosSorteados: wholes.nullish(),
  nomeTimeCoracaoMesSorte: z.string().nullish(),
  listaRateioPremio: z
    .array(
      z.object({
        faixa: z.int(),
        descricaoFaixa: z.string(),
        numeroDeGanhadores: z.int32().min(0),
        valorPremio: z.number().min(0).max(1e13),
      }),
    )
    .nullish(),
});

/** The shape that a widely used mirror of the service publishes. */
const plainResult = z.object({ concurso: whole, data: day, resultado: wholes });

/** Dupla Sena's tiers have the same names in both draws; the second draw's are numbered from here. */
const FIRST_TIER_OF_SECOND_DRAW = 5;

/** Reads one reply of Caixa's service, or a list of them. Other games' replies are passed over. */
export function readResultsJson(json: unknown, reading: Reading): ReadResult[] {
  const { lottery, problems } = reading;
  const read: ReadResult[] = [];
  for (const [index, item] of ([json].flat() as (Record<string, unknown> | null)[]).entries()) {
    if (problems.length >= MAX_PROBLEMS) break;
    if (item?.tipoJogo && item.tipoJogo !== lottery.service.type) continue;

    const row = index + 1;
    const earlierProblems = problems.length;
    const result = checkRow(row, problems, () =>
      checkResult(reading, item?.concurso ? fromPlain(item, reading) : fromService(item, reading)),
    );
    if (result) read.push({ row, result });

    const contest = item?.numero ?? item?.concurso;
    if (typeof contest !== 'number') continue;
    for (const found of problems.slice(earlierProblems)) {
      found.problem = resultProblems.inContest({ problem: found.problem, contest });
    }
  }
  return read;
}

function fromPlain(item: unknown, { today }: Reading): GivenResult {
  const { concurso, data, resultado } = validate(plainResult, item);
  const date = readField('data', () => readDrawDay(data, today));
  return { number: concurso, date, numbers: resultado, prizes: [] };
}

function fromService(item: unknown, { lottery, today }: Reading): GivenResult {
  const reply = validate(serviceReply, item);
  const extra = reply.nomeTimeCoracaoMesSorte?.replaceAll('\0', '').trim() ?? '';
  const prizes = (reply.listaRateioPremio ?? []).flatMap((prize) => {
    const round = Number(
      Boolean(lottery.hasSecondDraw) && prize.faixa >= FIRST_TIER_OF_SECOND_DRAW,
    );
    const isNamed = (tier: Tier): boolean =>
      tierNames(lottery, tier).map(simplify).includes(simplify(prize.descricaoFaixa));
    const tier = allTiers(lottery).find((each) => each.round === round && isNamed(each));
    const amountCents = Math.round(prize.valorPremio * 100);
    return tier ? [{ tier: tier.id, winners: prize.numeroDeGanhadores, amountCents }] : [];
  });
  return {
    number: reply.numero,
    date: readField('dataApuracao', () => readDrawDay(reply.dataApuracao, today)),
    numbers: reply.listaDezenas,
    secondNumbers: reply.listaDezenasSegundoSorteio,
    clovers: lottery.extra === 'clovers' ? reply.trevosSorteados : null,
    month: lottery.extra === 'month' ? readField('month', () => readLuckyMonth(extra)) : null,
    team: lottery.extra === 'team' ? extra : null,
    prizes,
  };
}

function readField<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableError) refuse(field, error.problem);
    throw error;
  }
}
