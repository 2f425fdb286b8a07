import type { Dispatcher } from 'undici';
import { Client } from 'undici';

export type Request = Pick<Dispatcher.DispatchOptions, 'method' | 'path' | 'headers' | 'body'>;

export interface Load {
  url: string;
  connections: number;
  seconds: number;
  request(): Request;
  /** Every reply is checked, and a wrong one ends the benchmark. */
  isRight(status: number, body: Buffer, request: Request): boolean;
}

/** Keeps each connection busy for the given time. Returns replies a second. */
export async function requestsPerSecond(load: Load): Promise<number> {
  const started = performance.now();
  const deadline = started + load.seconds * 1000;
  let replies = 0;
  const keepBusy = async (): Promise<void> => {
    await using opened = new AsyncDisposableStack();
    const client = opened.adopt(new Client(load.url), (each) => each.destroy());
    while (performance.now() < deadline) {
      const request = load.request();
      const { status, body } = await send(client, request);
      if (!load.isRight(status, body, request))
        throw new Error(`Wrong reply: ${status} ${body.toString().slice(0, 500)}`);
      replies++;
    }
  };
  await Promise.all(Array.from({ length: load.connections }, keepBusy));
  return replies / ((performance.now() - started) / 1000);
}

/** The lowest level of undici, so that the load takes little of the machine from the server. */
export function send(
  client: Dispatcher,
  request: Request,
): Promise<{ status: number; body: Buffer }> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    client.dispatch(request, {
      onRequestStart() {},
      onResponseStart: (_controller, statusCode) => void (status = statusCode),
      onResponseData: (_controller, chunk) => void chunks.push(chunk),
      onResponseEnd: () => resolve({ status, body: Buffer.concat(chunks) }),
      onResponseError: (_controller, error) => reject(error),
    });
  });
}

/** Milliseconds for each of one client's requests, which must succeed. */
export async function latencies(
  url: string,
  request: Request,
  { seconds }: { seconds: number },
): Promise<number[]> {
  const measured: number[] = [];
  let sentAt = 0;
  await requestsPerSecond({
    url,
    seconds,
    connections: 1,
    request() {
      sentAt = performance.now();
      return request;
    },
    isRight(status, body) {
      measured.push(performance.now() - sentAt);
      return status === 200 && !body.subarray(0, 200).includes('"errors"');
    },
  });
  return measured;
}
