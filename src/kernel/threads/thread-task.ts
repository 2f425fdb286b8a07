import { ValidationError } from '../errors.ts';
import type { Answer } from './thread-pool.ts';

export function threadTask<Input, Output>(
  run: (input: Input) => Output | Promise<Output>,
): (input: Input) => Promise<Answer<Output>> {
  return async (input) => {
    try {
      return { output: await run(input) };
    } catch (error) {
      if (error instanceof ValidationError) return { refusal: error.fields };
      throw error;
    }
  };
}
