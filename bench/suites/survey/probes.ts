import { randomUUID } from 'node:crypto';
import { getNamedType, isInputObjectType, OperationTypeNode } from 'graphql';
import { rootFields, sampleIds, sampleValues, selectEverything } from '../../../scripts/samples.ts';
import { catalog } from '../../../src/app.ts';
import { present } from '../../../src/kernel/collections.ts';
import { tenantOf } from '../../../src/kernel/context.ts';
import { newOwned } from '../../../src/kernel/database/tenant-owned.ts';
import type { Route } from '../../../src/kernel/rest/route.ts';
import { Upload } from '../../../src/platform/files/upload.entity.ts';
import type { Request } from '../../support/load.ts';
import { bearer, get, graphql, post } from '../../support/requests.ts';
import type { Stage } from '../../support/stage.ts';
import { SLUG } from '../bulk/wallet.ts';
import type { Filled } from './fill.ts';
import type { Inputs } from './inputs.ts';
import { inputsFor } from './inputs.ts';

/** The requests to try for one piece of work. The first that succeeds is timed. */
export interface Probe {
  name: string;
  candidates: () => Request[];
  isRepeatable: boolean;
}

type Headers = Record<string, string>;
type RootField = (typeof rootFields)[number];

/** Every REST route and root field, with the rows that exist now, the largest first. */
export async function probesOf(stage: Stage, filled: Filled, session: Headers): Promise<Probe[]> {
  const { ctx } = stage;
  const samples = await sampleIds(ctx.db, tenantOf(ctx), ['status', 'product', 'scope']);
  const ids = [...Object.values(filled.largest), ...samples];
  const upload = { ...newOwned(ctx), content: Buffer.from('numbers') };
  await ctx.db.em.insert(Upload, upload);
  const inputs = await inputsFor(stage, filled, upload.id);

  const routes = catalog.routes.map((route) => {
    const key = bearer(present(filled.keys.get(route.surface)));
    return {
      name: `${route.method} ${route.surface.basePath}${route.path}`,
      candidates: () => ids.map((id) => callRoute(route, id, inputs, key)),
      isRepeatable: route.method === 'GET',
    };
  });
  const fields = rootFields.map((root) => {
    const document = root.documentWith(selectEverything(root.field.type, 2));
    const byRole = root.rule?.role === 'anyone' ? {} : session;
    const headers = root.rule?.role ? byRole : bearer(stage.apiKey);
    return {
      name: `${root.kind} ${root.name}`,
      candidates: () => ids.map((id) => graphql(document, variablesOf(root, id, inputs), headers)),
      isRepeatable: root.kind === OperationTypeNode.QUERY,
    };
  });
  return [...routes, ...fields];
}

function callRoute(route: Route, id: string, inputs: Inputs, key: Headers): Request {
  const { surface, method, example } = route;
  const filledIn = route.path.replace(':slug', SLUG).replace(':number', '1').replace(':id', id);
  const path = surface.basePath + filledIn;
  if (method === 'GET' || method === 'DELETE') return { ...get(path, key), method };

  const { importGames, checkBet, createWebhookEndpoint } = inputs(id);
  const bodies: Partial<Record<string, object>> = {
    '/wallets/:id/imports': importGames,
    '/checks': checkBet,
    '/integrations/webhooks': { ...createWebhookEndpoint, product: undefined },
  };
  const headers = { ...key, 'idempotency-key': randomUUID() };
  return { ...post(path, bodies[route.path] ?? example ?? {}, headers), method };
}

function variablesOf({ field, name }: RootField, id: string, inputs: Inputs): object {
  const values = sampleValues(field.args, id);
  const inputType = getNamedType(field.args.find((arg) => arg.name === 'input')?.type);
  const inInput = isInputObjectType(inputType) ? inputType.getFields() : {};
  for (const [key, value] of Object.entries(inputs(id)[name] ?? {})) {
    Object.assign(key in inInput ? (values.input as object) : values, { [key]: value as unknown });
  }
  return values;
}
