import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { faultsOf, faultsOfRpc, fieldsOf } from './faults.ts';
import { FUNCTIONS } from './functions.ts';
import { PUBLIC_RPCS } from './rpcs.ts';
import { startSite } from './site.ts';

let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

describe('through the REST API', () => {
  beforeAll(() => site.rollBackRequests());

  test.each(PUBLIC_RPCS)('RPC $name', async (rpc) => {
    expect(await faultsOfRpc(site, rpc, site.parametersOf(rpc))).toEqual([]);
  });
});

test.each(FUNCTIONS.filter(({ who }) => who === 'anyone'))('edge function $name', async ({ name, body }) => {
  const good = await body(site);
  const post = (json) => site.send('anonymous', 'POST', `/functions/v1/${name}`, json);
  expect(await faultsOf(post, () => (good.captchaId ? body(site) : good), fieldsOf(good))).toEqual([]);
});
