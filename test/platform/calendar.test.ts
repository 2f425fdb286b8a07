import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayIn, daysBetween, endOfDay, startOfDay } from '../../src/kernel/calendar.ts';

test('a day is whole where the clocks change at midnight', () => {
  const zone = 'America/Sao_Paulo';
  assert.equal(startOfDay('2018-11-04', zone), '2018-11-04T03:00:00.000Z');
  assert.equal(endOfDay('2018-11-04', zone), '2018-11-05T01:59:59.999Z');
  assert.equal(endOfDay('2018-02-17', zone), '2018-02-18T02:59:59.999Z');
  assert.equal(dayIn(zone, Date.parse('2018-02-18T02:59:59.999Z')), '2018-02-17');
});

test('days are counted across months and leap years', () => {
  assert.equal(daysBetween('2027-12-31', '2028-03-01'), 61);
  assert.equal(daysBetween('2028-03-01', '2027-12-31'), -61);
});
