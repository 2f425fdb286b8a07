import { InvalidArgumentError } from 'commander';

export function parseSwitch(text: string): boolean {
  if (text === 'on' || text === 'off') return text === 'on';
  throw new InvalidArgumentError('Say on or off.');
}

export function parseList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

export function printRows(rows: object[], json = false): void {
  if (json) console.log(JSON.stringify(rows));
  else console.table(rows);
}

/** Without a scheme, it is http. */
export function parseHttpUrl(text: string): URL {
  const url = text.includes('://') ? text : `http://${text}`;
  if (/^https?:/.test(url) && URL.canParse(url)) return new URL(url);
  throw new InvalidArgumentError('Give an http or https URL.');
}
