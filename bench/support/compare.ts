import type { Cluster } from '../../src/cli/cluster/private-cluster.ts';
import { present } from '../../src/kernel/collections.ts';
import type { Child } from './processes.ts';

export interface Settings {
  rounds: number;
  seconds: number;
  /** Multiplies the amount of data, for a quick look. */
  scale: number;
  /** For a suite that has several. None means all. */
  scenarios: string[];
}

export type Suite = (cluster: Cluster, settings: Settings) => Promise<Result[]>;

export interface Figure {
  name: string;
  median: number;
  lowest: number;
  highest: number;
}

export interface Result {
  work: string;
  unit: string;
  /** Kermes comes first; ratios are of its median to each of the others. */
  figures: Figure[];
  note?: string;
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return present(sorted[Math.round((sorted.length - 1) * share)]);
}

export function figure(name: string, values: number[]): Figure {
  return {
    name,
    median: percentile(values, 0.5),
    lowest: Math.min(...values),
    highest: Math.max(...values),
  };
}

/** Measures the contenders in turn, round after round, so that drift touches them alike. */
export async function inTurn<Sample>(
  rounds: number,
  contenders: Record<string, () => Promise<Sample>>,
): Promise<[name: string, samples: Sample[]][]> {
  const samples = Object.keys(contenders).map((name): [string, Sample[]] => [name, []]);
  for (let round = 0; round < rounds; round++) {
    for (const [name, taken] of samples) taken.push(await present(contenders[name])());
  }
  return samples;
}

/** One round more than asked for comes first, as a warm-up. */
export async function compare(
  { work, unit }: Omit<Result, 'figures'>,
  rounds: number,
  contenders: Record<string, () => Promise<number>>,
): Promise<Result> {
  console.error(`Measuring: ${work}`);
  const samples = await inTurn(rounds + 1, contenders);
  return { work, unit, figures: samples.map(([name, values]) => figure(name, values.slice(1))) };
}

export function memoryResult(work: string, process: Child): Result {
  return { work, unit: 'peak MB', figures: [figure('Kermes', [process.peakMemory()])] };
}
