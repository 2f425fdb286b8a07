import { hash } from 'node:crypto';
import type { DocumentNode, GraphQLSchema, Token } from 'graphql';
import { LRUCache } from 'lru-cache';
import { PAGE_DOCUMENTS } from '../../generated/page-documents.ts';
import { present } from '../../kernel/collections.ts';
import type { Reading, ValidDocument } from './read-document.ts';
import { readDocument } from './read-document.ts';
import type { Caller, Turns } from './turns.ts';

const MB = 2 ** 20;
/** Measured at worst: 530 for a list of plain fields, and 23 for a string of escapes. */
const BYTES_PER_TOKEN = 600;
const BYTES_PER_CHARACTER = 32;
/** About what the public pages ask for. Past it, a stranger takes a turn for every run. */
export const LIGHT_DOCUMENT = { selections: 50, characters: 2000 } as const;

/** A parsed document keeps its text and every token, comments included, for the places of errors. */
export function bytesOfDocument({ loc }: DocumentNode): number {
  const { source, startToken } = present(loc);
  let tokens = 0;
  for (let token: Token | null = startToken; token; token = token.next) tokens++;
  return tokens * BYTES_PER_TOKEN + source.body.length * BYTES_PER_CHARACTER;
}

/** The valid documents by their text, and who must wait for a turn to use which. */
export class DocumentStore {
  readonly #schema: GraphQLSchema;
  readonly #turns: Pick<Turns, 'take'>;
  /** Kermes's own pages have few, so no flood need push them out. */
  readonly #ofPages = new Map<string, Reading>();
  readonly #seen = new LRUCache<string, ValidDocument>({
    maxSize: 24 * MB,
    maxEntrySize: MB,
    sizeCalculation: ({ document }) => bytesOfDocument(document),
  });

  constructor(schema: GraphQLSchema, turns: Pick<Turns, 'take'>) {
    this.#schema = schema;
    this.#turns = turns;
  }

  /** If this takes a turn, what the request does next falls within it, running the document too. */
  async admit(text: string, caller: Caller): Promise<Reading> {
    const seen = this.#seen.get(text);
    if (seen && !isCostly(text, seen, caller)) return seen;
    if (!seen && (this.#ofPages.has(text) || PAGE_DOCUMENTS.has(hash('sha256', text)))) {
      return this.#ofPages.getOrInsertComputed(text, () => readDocument(this.#schema, text));
    }

    await this.#turns.take(caller);
    // An earlier turn may have read it meanwhile.
    return this.#seen.get(text) ?? this.#readAndKeep(text);
  }

  #readAndKeep(text: string): Reading {
    const reading = readDocument(this.#schema, text);
    if ('document' in reading) this.#seen.set(text, reading);
    return reading;
  }
}

function isCostly(text: string, seen: ValidDocument, { tenantId }: Caller): boolean {
  const isLight =
    seen.selections <= LIGHT_DOCUMENT.selections && text.length <= LIGHT_DOCUMENT.characters;
  return seen.introspects || (tenantId === null && !isLight);
}
