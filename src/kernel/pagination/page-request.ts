import { fieldProblems } from '../../wording/field-problems.ts';
import { givenEntries } from '../collections.ts';
import { ValidationError } from '../errors.ts';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from './connection.ts';

export function pageSize(first: number | null | undefined, maxSize = MAX_PAGE_SIZE): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (Number.isInteger(size) && size >= 1 && size <= maxSize) return size;
  throw new ValidationError({ first: fieldProblems.wholeNumberBetween({ min: 1, max: maxSize }) });
}

export function rowsBefore(page: number | null | undefined, size: number): number {
  if ((page ?? 1) < 1) throw new ValidationError({ page: fieldProblems.oneOrMore() });
  return ((page ?? 1) - 1) * size;
}

export function listName(name: string, filter: object | null | undefined): string {
  return name + JSON.stringify(givenEntries(filter ?? {}));
}
