import type { Wording } from './languages.ts';
import type { Definition, ProblemCatalog } from './problem.ts';

/** What people call each field, by its name in the schema or its dotted path. */
export type Labels = Record<string, Wording>;

/** All that the kernel, the platform or one product can say in an error. */
export interface Vocabulary {
  catalogs: ProblemCatalog[];
  labels: Labels;
}

/** Vocabularies, merged. The server has them all, and a page those that it needs. */
export class Dictionary {
  readonly definitions = new Map<string, Definition>();
  readonly labels = new Map<string, Wording>();

  constructor(vocabularies: Vocabulary[]) {
    for (const vocabulary of vocabularies) this.add(vocabulary);
  }

  add({ catalogs, labels }: Vocabulary): void {
    for (const { code, definition } of catalogs.flatMap((catalog) => Object.values(catalog))) {
      addOnce(this.definitions, code, definition);
    }
    for (const [field, label] of Object.entries(labels)) addOnce(this.labels, field, label);
  }
}

function addOnce<Value>(map: Map<string, Value>, key: string, value: Value): void {
  if ((map.get(key) ?? value) !== value) throw new Error(`Two vocabularies word ${key}.`);
  map.set(key, value);
}
