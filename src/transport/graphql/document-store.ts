import type { ApolloServerOptions } from '@apollo/server';
import type { DocumentNode, Token } from 'graphql';
import { LRUCache } from 'lru-cache';
import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';

const MB = 2 ** 20;
/** Measured at worst: 530 for a list of plain fields, and 23 for a string of escapes. */
const BYTES_PER_TOKEN = 600;
const BYTES_PER_CHARACTER = 32;

/** A parsed document keeps its text and every token, comments included, for the places of errors. */
export function bytesOfDocument({ loc }: DocumentNode): number {
  const { source, startToken } = present(loc);
  let tokens = 0;
  for (let token: Token | null = startToken; token; token = token.next) tokens++;
  return tokens * BYTES_PER_TOKEN + source.body.length * BYTES_PER_CHARACTER;
}

/** Apollo's own store goes by the length of a document's JSON, a fraction of what it holds. */
export function documentStore(): ApolloServerOptions<Context>['documentStore'] {
  const documents = new LRUCache<string, DocumentNode>({
    maxSize: 24 * MB,
    maxEntrySize: MB,
    sizeCalculation: bytesOfDocument,
  });
  return {
    get: (key) => Promise.resolve(documents.get(key)),
    set: (key, document) => Promise.resolve(void documents.set(key, document)),
    delete: (key) => Promise.resolve(documents.delete(key)),
  };
}
