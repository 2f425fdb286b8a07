import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getOperationAST, parse } from 'graphql';
import { catalog } from '../../src/app.ts';
import { buildSchema } from '../../src/transport/graphql/build-schema.ts';
import {
  HotOperations,
  REST_PER_MILLISECOND,
  RUNS_BEFORE_COMPILING,
} from '../../src/transport/graphql/hot-operations.ts';

const schema = buildSchema(catalog);

/** Each reading of the stopwatch takes a millisecond, and so does each compilation. */
function watched() {
  const stopwatch = { ms: 0, now: () => stopwatch.ms++ };
  const operations = new HotOperations(schema, stopwatch);
  const prepare = (key) => {
    const document = parse(key);
    const ask = () =>
      operations.operationFor({ key, document, definition: getOperationAST(document) });
    return {
      // Only a compiled operation is kept.
      isCompiled: () => ask() === ask(),
      heat() {
        for (let run = 0; run < RUNS_BEFORE_COMPILING; run++) ask();
        return this;
      },
    };
  };
  return { stopwatch, prepare };
}

test('an operation is compiled once it is hot, unless it introspects', () => {
  const { prepare } = watched();
  assert.ok(!prepare('{ __type(name: "Order") { name } }').heat().isCompiled());
  const hidden = '{ ...F } fragment F on Query { __schema { description } }';
  assert.ok(!prepare(hidden).heat().isCompiled());
  const operation = prepare('{ __typename }');
  assert.ok(!operation.isCompiled());
  assert.ok(operation.heat().isCompiled());
});

test('compiling rests in proportion to the time that it took', () => {
  const { prepare, stopwatch } = watched();
  assert.ok(prepare('{ first: __typename }').heat().isCompiled());
  const second = prepare('{ second: __typename }').heat();
  assert.ok(!second.isCompiled());
  stopwatch.ms += REST_PER_MILLISECOND;
  assert.ok(second.isCompiled());
});

test('compiled code is kept by its size', () => {
  const { prepare, stopwatch } = watched();
  const compile = (aliasLength, index) => {
    stopwatch.ms += REST_PER_MILLISECOND;
    const alias = 'a'.repeat(aliasLength);
    return prepare(`query Q${index} { ${alias}: orders { nodes { id code status } } }`).heat();
  };
  assert.ok(!compile(50_000, 0).isCompiled());
  for (let index = 0; index < 100; index++) assert.ok(compile(5000, index).isCompiled());
  const again = (index) =>
    prepare(`query Q${index} { ${'a'.repeat(5000)}: orders { nodes { id code status } } }`);
  assert.ok(again(99).isCompiled());
  assert.ok(!again(0).isCompiled());
});
