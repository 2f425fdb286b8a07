import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readAmount } from '../../src/wording/read-amount.ts';
import { writeAmount } from '../../src/wording/write-amount.ts';

test('every amount that Kermes writes can be typed back', () => {
  for (const locale of ['en-US', 'pt-BR', 'es-MX']) {
    for (const currency of ['BRL', 'MXN']) {
      for (const cents of [1, 50, 125_000, 123_456_789]) {
        const written = writeAmount(cents, currency, locale);
        assert.equal(readAmount(written, currency), cents, written);
      }
    }
  }
});

test("a lone group is thousands only in its writer's own grouping mark", () => {
  const read = (text) => readAmount(text, 'BRL', { groupingMark: '.' });
  assert.deepEqual(['1.250', ' 1 250 ', '0.500', ',5'].map(read), [125_000, 125_000, 50, 50]);
  assert.equal(read('1,250').code, 'files.ambiguousAmount');
});

test('an amount that is refused names its cause', () => {
  const causes = {
    negative: ['-5', '-R$ 5,00', 'R$ -5', '(5)', '5-'],
    otherCurrency: ['US$ 5', '5 pesos'],
    fractionOfCent: ['0.505', '1250,555'],
    notAmount: ['', 'five', '1,2,3', '5,'],
    tooLarge: ['9'.repeat(20)],
  };
  for (const [cause, texts] of Object.entries(causes)) {
    for (const text of texts) assert.equal(readAmount(text, 'BRL').code, `files.${cause}`, text);
  }
});
