import { getIntrospectionQuery } from 'graphql';
import { present, range } from '../../src/kernel/collections.ts';

const TYPE = `__type(name: "Order") {
  name kind fields { name args { name type { name kind } } type { name ofType { name kind } } }
}`;

function repeated(count: number, selection: (index: number) => string): string {
  return range(1, count).map(selection).join(' ');
}

/** Within every limit, and each costly in its own way: to run, to validate, or to refuse. */
const COSTLY = [
  getIntrospectionQuery(),
  `{ ${repeated(25, (index) => `a${index}: ${TYPE}`)} }`,
  `{ ${repeated(120, () => 'orders(first: 1) { nodes { id code } }')} }`,
  `{ ${repeated(400, (index) => `order${index}`)} }`,
];

let made = 0;

/** A document that no server has had before. */
export function unseenDocument(): string {
  return `# ${++made}\n${present(COSTLY[made % COSTLY.length])}`;
}
