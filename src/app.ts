import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { migrations } from '../migrations/index.ts';
import { Catalog } from './kernel/catalog.ts';
import { localUrl } from './kernel/config.ts';
import { systemContext } from './kernel/context.ts';
import { SetupError } from './kernel/errors.ts';
import type { OpenServices, ServiceOptions } from './kernel/open-services.ts';
import { openServices } from './kernel/open-services.ts';
import { platform } from './platform/modules.ts';
import { invoices } from './products/invoices/module.ts';
import { lotteries } from './products/lotteries/module.ts';
import { raffles } from './products/raffles/module.ts';

export const catalog = new Catalog([...platform, raffles, lotteries, invoices]);

export type ProcessRole = 'api' | 'worker' | 'all';

export interface RunningKermes {
  services: OpenServices;
  /** Where it listens. Null for a worker. */
  url: string | null;
  /** Finishes the requests and jobs in flight, then disconnects. */
  stop(): Promise<void>;
}

export function openKermes(options: ServiceOptions): Promise<OpenServices> {
  return openServices(catalog, migrations, options);
}

export async function startKermes(
  role: ProcessRole,
  options: Omit<ServiceOptions, 'isWorker'>,
): Promise<RunningKermes> {
  const services = await openKermes({ ...options, isWorker: role !== 'api' });
  try {
    const http = role === 'worker' ? null : await listen(services);
    if (role !== 'api') await services.jobs.startWorking(() => systemContext(services));
    const stop = async (): Promise<void> => {
      await http?.close();
      await services.close();
    };
    return { services, url: http?.url ?? null, stop };
  } catch (error) {
    await services.close();
    throw error;
  }
}

async function listen(services: OpenServices): Promise<{ url: string; close(): Promise<void> }> {
  // Loaded here, so that commands and workers start without the HTTP stack.
  const { buildSchema } = await import('./transport/graphql/build-schema.ts');
  const { createServer } = await import('./transport/http/create-server.ts');
  const server = await createServer(services, buildSchema(catalog));

  const { config } = services;
  await server.listen({ host: config.host, port: config.port }).catch((error: Error) => {
    throw new SetupError(
      `Cannot listen on HOST ${config.host}, PORT ${config.port}: ${error.message}`,
    );
  });
  const url = localUrl(config.host, (server.server.address() as AddressInfo).port);
  // With PORT=0, the address for links is known only now.
  if (config.publicUrl === localUrl(config.host, 0)) config.publicUrl = url;
  return { url, close: () => server.close() };
}
