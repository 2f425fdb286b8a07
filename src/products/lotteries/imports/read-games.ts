import { range } from '../../../kernel/collections.ts';
import type { RowProblem } from '../../../platform/imports/import-run.ts';
import type { ReadCell } from '../../../platform/spreadsheets/read-cells.ts';
import {
  cellsOf,
  checkRow,
  readCount,
  untilTooMany,
} from '../../../platform/spreadsheets/read-cells.ts';
import type {
  Headings,
  TableRequest,
  TableRow,
  TableRows,
} from '../../../platform/spreadsheets/table.ts';
import { simplify, UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { betProblems } from '../problems/bet-problems.ts';
import { readLuckyMonth } from '../results/check-result.ts';
import { ballNames, cloverNames, EXTRA_NAMES, numbered } from '../results/result-columns.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { CLOVERS } from '../rules/lotteries.ts';
import type { GameFields } from '../wallets/game-input.ts';
import { checkGame, GameDetails } from '../wallets/game-input.ts';
import { MAX_GAMES_IN_WALLET } from '../wallets/wallets.ts';

/** A game's numbers stand together in one cell, or one in each column. */
export function gamesTable(lottery: Lottery): TableRequest {
  const places = range(1, lottery.maxPicks + 1);
  const headings: Headings<string> = {
    numbers: ['numbers', 'números', 'dezenas', 'colunas', 'columns'],
    label: ['label', 'nome', 'nombre', 'name', 'jogo', 'aposta', 'descrição', 'etiqueta', 'rótulo'],
    clovers: ['clovers', 'trevos', 'tréboles'],
    month: [...EXTRA_NAMES.month],
    team: [...EXTRA_NAMES.team, 'equipo'],
    mirror: ['mirror', 'espelho', 'aposta espelho', 'espejo'],
    firstContest: ['first contest', 'concurso inicial', 'primeiro concurso', 'primer concurso'],
    lastContest: ['last contest', 'concurso final', 'último concurso'],
    contest: ['contest', 'concurso'],
  };
  for (const place of places) headings[`ball${place}`] = ballNames(place);
  for (const place of range(1, CLOVERS.highest)) headings[`clover${place}`] = cloverNames(place);
  return { headings, required: [], oneOf: ['numbers', 'ball1'], maxRows: MAX_GAMES_IN_WALLET };
}

export async function readGames(
  rows: TableRows,
  lottery: Lottery,
  nextContest: number,
): Promise<{ games: GameFields[]; problems: RowProblem[] }> {
  const games: GameFields[] = [];
  const problems: RowProblem[] = [];
  for await (const row of untilTooMany(problems, rows)) {
    const earlierProblems = problems.length;
    const cell = isNoGame(row) ? null : cellsOf(row, problems);
    const details = cell && readDetails(lottery, cell);
    if (!details || problems.length > earlierProblems) continue;
    const game = checkRow(row.line, problems, () => checkGame(lottery, details, nextContest));
    if (game) games.push(game);
  }
  return { games, problems };
}

/** A note or a line of totals. */
function isNoGame({ cells }: TableRow): boolean {
  const values = Object.values(cells).map(String);
  const isTotal = values.some((value) => /^(sub)?tota(l|is|les):?$/i.test(value));
  return isTotal || (values.length === 1 && !/^\d/.test(String(cells.numbers ?? cells.ball1)));
}

function readDetails(lottery: Lottery, cell: ReadCell<string>): GameDetails {
  const spread = (name: string, count: number): number[][] =>
    numbered(name, count).map((column) => cell(column, readList) ?? []);
  const inColumns = spread('ball', lottery.maxPicks + 1).filter(({ length }) => length > 0);
  const isSuperSete = lottery.kind === 'columns';
  const together = cell('numbers', (value) =>
    isSuperSete ? readColumns(value) : [readList(value)],
  );
  const groups = together ?? inColumns;
  const clovers = cell('clovers', readList) ?? spread('clover', CLOVERS.highest).flat();
  const contest = cell('contest', readCount);
  return {
    ...(isSuperSete ? { columns: groups } : { numbers: groups.flat() }),
    clovers: clovers.length > 0 ? clovers : null,
    month: cell('month', readLuckyMonth),
    team: cell('team', String),
    mirror: cell('mirror', readYesOrNo),
    label: cell('label', String),
    firstContest: cell('firstContest', readCount) ?? contest,
    lastContest: cell('lastContest', readCount) ?? contest,
  };
}

/** Reads `04 05 30`, `4-5-30`, `4, 5 e 30` and the like. */
function readList(value: string | number): number[] {
  if (/^\d+[.,]0$/.test(String(value))) return [readCount(value)];
  const parts = String(value).split(/(?:[\s,;./|–-]|\b(?:e|y|and)\b)+/i);
  return parts.filter(Boolean).map(readCount);
}

/** Reads `1 2 3 4 5 6 7`, or `1 2 | 3 | …` where a column has several digits. */
function readColumns(value: string | number): number[][] {
  const text = String(value);
  return /[|/]/.test(text)
    ? text.split(/[|/]/).map(readList)
    : readList(text).map((digit) => [digit]);
}

function readYesOrNo(value: string | number): boolean {
  const word = simplify(String(value));
  if (/^(yes|y|sim|si|s|x|true|verdade(i)?ro|1)$/.test(word)) return true;
  if (/^(no|nao|n|false|falso|0)$/.test(word)) return false;
  throw new UnreadableError(betProblems.notYesOrNo());
}
