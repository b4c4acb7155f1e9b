import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { listRoutines } from './catalogue.ts';
import { faultsOf, faultsOfRpc, fieldsOf } from './faults.ts';
import { FUNCTIONS } from './functions.ts';
import { PUBLIC_RPCS } from './rpcs.ts';
import { startSite } from './site.ts';

let site;
let routines;
beforeAll(async () => {
  site = await startSite();
  routines = await listRoutines(site, 'public');
});
afterAll(() => site.stop());

describe('through the REST API', () => {
  beforeAll(() => site.rollBackRequests());

  test.each(PUBLIC_RPCS)('RPC $name', async (rpc) => {
    const { parameters } = routines.find(({ name }) => name === rpc.name);
    expect(await faultsOfRpc(site, rpc, parameters)).toEqual([]);
  });
});

test.each(FUNCTIONS.filter(({ who }) => who === 'anyone'))('edge function $name', async ({ name, body }) => {
  const good = await body(site);
  const post = (json) => site.send('anonymous', 'POST', `/functions/v1/${name}`, json);
  expect(await faultsOf(post, () => (good.captchaId ? body(site) : good), fieldsOf(good))).toEqual([]);
});
