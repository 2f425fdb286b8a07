import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../../kernel/clock.ts';
import { bytesOfDocument } from './document-store.ts';
import type { Operation } from './operation.ts';
import { compileOperation, interpretOperation } from './operation.ts';
import { introspects } from './read-document.ts';

export const RUNS_BEFORE_COMPILING = 50;
/** Each millisecond of compiling is followed by this many without any. */
export const REST_PER_MILLISECOND = 200;
const MB = 2 ** 20;
/** Measured at worst: 1.5, for the source, its bytecode and what they refer to. */
const BYTES_PER_CHARACTER_OF_CODE = 3;

export interface RequestedOperation {
  /** The same for the same text and operation name. */
  key: string;
  document: DocumentNode;
  definition: OperationDefinitionNode;
}

/**
 * Interprets an operation until it has proved hot. Anyone can make one hot, so compiling also
 * has a fixed share of the time, and what it makes a fixed share of the memory.
 */
export class HotOperations {
  readonly #schema: GraphQLSchema;
  readonly #stopwatch: Clock;
  readonly #compiled = new LRUCache<string, Operation>({ maxSize: 16 * MB, maxEntrySize: 2 * MB });
  /** A count goes when its document leaves the store. */
  readonly #runs = new WeakMap<OperationDefinitionNode, number>();
  #restsUntil = 0;

  constructor(schema: GraphQLSchema, stopwatch: Clock = performance) {
    this.#schema = schema;
    this.#stopwatch = stopwatch;
  }

  operationFor(requested: RequestedOperation): Operation {
    const { key, document, definition } = requested;
    const compiled = this.#compiled.get(key);
    if (compiled) return compiled;

    const runs = this.#runs.get(definition) ?? 0;
    const isDue = runs >= RUNS_BEFORE_COMPILING && this.#stopwatch.now() >= this.#restsUntil;
    this.#runs.set(definition, isDue ? 0 : runs + 1);
    // Introspection is open to all, makes the largest code, and is never worth it.
    return isDue && !introspects(document)
      ? this.#compile(requested)
      : interpretOperation(this.#schema, document, definition.name?.value);
  }

  #compile({ key, document, definition }: RequestedOperation): Operation {
    const startedAt = this.#stopwatch.now();
    let size = bytesOfDocument(document);
    // The hook for formatting is the only view of the code, which can be 500 times the document.
    const weigh = (code: string): string => {
      size += code.length * BYTES_PER_CHARACTER_OF_CODE;
      return code;
    };
    try {
      const operation = compileOperation(this.#schema, document, definition.name?.value, {
        debug: { enabled: true, formatSourceCode: weigh },
      });
      this.#compiled.set(key, operation, { size });
      return operation;
    } finally {
      const endedAt = this.#stopwatch.now();
      this.#restsUntil = endedAt + (endedAt - startedAt) * REST_PER_MILLISECOND;
    }
  }
}
