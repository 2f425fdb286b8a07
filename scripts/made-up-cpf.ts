import { present, range } from '../src/kernel/collections.ts';
import { isCpf } from '../src/platform/payments/bank-identifiers.ts';

/** Made-up digits with the check digits that they need. */
export function cpfOf(serial: number): string {
  const start = String(10_000_000 + serial).padStart(9, '0');
  const candidates = range(0, 99).map((end) => start + String(end).padStart(2, '0'));
  return present(candidates.find(isCpf));
}
