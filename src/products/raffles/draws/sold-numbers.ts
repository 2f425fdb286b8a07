import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { nextSlice } from '../../../kernel/threads/slices.ts';

/** The frozen tickets: bit `n - firstNumber`, from each byte's lowest, is set if `n` was sold. */
export class SoldNumbers {
  readonly #bits: Buffer;
  readonly #firstNumber: number;

  constructor(bits: Buffer, firstNumber: number) {
    this.#bits = bits;
    this.#firstNumber = firstNumber;
  }

  static unpack(packed: string, firstNumber: number, numberCount: number): SoldNumbers {
    const bits = inflateSync(Buffer.from(packed, 'base64'), {
      maxOutputLength: Math.ceil(numberCount / 8),
    });
    return new SoldNumbers(bits, firstNumber);
  }

  /** Deflated, in base64. */
  pack(): string {
    return deflateSync(this.#bits).toString('base64');
  }

  has(number: number): boolean {
    const position = number - this.#firstNumber;
    return (((this.#bits[position >> 3] ?? 0) >> (position & 7)) & 1) === 1;
  }

  remove(number: number): void {
    const position = number - this.#firstNumber;
    this.#bits[position >> 3] = this.#bits.readUInt8(position >> 3) & ~(1 << (position & 7));
  }

  /** In ascending order. */
  list(): Int32Array {
    const numbers = new Int32Array(this.#bits.length * 8);
    let count = 0;
    for (let number = this.#firstNumber; number < this.#firstNumber + numbers.length; number++) {
      if (this.has(number)) numbers[count++] = number;
    }
    return numbers.subarray(0, count);
  }
}

/** The SHA-256 of the numbers in decimal, ascending, each followed by a line feed. */
export async function hashOfTickets(numbers: Int32Array): Promise<string> {
  const hash = createHash('sha256');
  for (let start = 0; start < numbers.length; start += 10_000) {
    hash.update(`${numbers.subarray(start, start + 10_000).join('\n')}\n`);
    await nextSlice(); // Ten million take a second, in which others must be served.
  }
  return hash.digest('hex');
}
