import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ARGUMENT_TYPES } from './bad-values.ts';
import { faultsOf, faultsOfRpc, fieldsOf } from './faults.ts';
import { PUBLIC_RPCS } from './rpcs.ts';
import { startSite } from './site.ts';

let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

describe('through the REST API', () => {
  beforeAll(() => site.rollBackRequests());

  // PGlite's driver writes an argument by its type alone. bad-input.api.test.ts spoils every argument of every RPC.
  test.each(ARGUMENT_TYPES)('an RPC argument of type %s', async (type) => {
    const ofType = (rpc) => site.parametersOf(rpc).find((each) => each.type === type);
    const first = PUBLIC_RPCS.find(ofType);
    expect(await faultsOfRpc(site, first, [ofType(first)])).toEqual([]);
  });

  test.each([
    ['text for a number', 'id=eq.one'],
    ['a number out of range', `id=eq.${'9'.repeat(40)}`],
    ['a NUL', 'name=eq.a%00b'],
    ['an unknown column', 'order=nothing'],
    ['a broken pattern', 'name=match.%5B'],
    ['deeply nested filters', `or=(${'or('.repeat(2000)}id.eq.1${')'.repeat(2001)}`],
    ['tables embedded in a circle', `select=${'categories(tools('.repeat(4)}id${'))'.repeat(4)}`],
  ])('a read of a table with %s is a 400', async (_, query) => {
    expect((await site.send('anonymous', 'GET', `/rest/v1/tools?${query}`)).status).toBe(400);
  });

  test('a read may embed a related table', async () => {
    const { data } = await site.send(
      'anonymous',
      'GET',
      '/rest/v1/tools?id=eq.1&select=name,categories(name)',
    );
    expect(data).toEqual([{ name: 'Quill', categories: { name: 'Writing' } }]);
  });
});

describe('Auth', () => {
  let count = 0;
  const email = () => `visitor-${count++}@example.com`;
  const password = 'a long password';

  test.each([
    ['POST', 'signup', () => ({ email: email(), password, data: {} })],
    ['POST', 'token?grant_type=password', () => ({ email: email(), password })],
    ['POST', 'token?grant_type=refresh_token', () => ({ refresh_token: 'token' })],
    ['POST', 'token?grant_type=pkce', () => ({ auth_code: 'code', code_verifier: 'verifier' })],
    ['POST', 'otp', () => ({ email: email(), create_user: false })],
    ['POST', 'magiclink', () => ({ email: email() })],
    ['POST', 'recover', () => ({ email: email() })],
    ['POST', 'resend', () => ({ type: 'signup', email: email() })],
    ['POST', 'verify', () => ({ type: 'recovery', email: email(), token: '123456' })],
    ['POST', 'verify', () => ({ type: 'recovery', token_hash: 'hash' })],
    ['PUT', 'user', () => ({ data: {} })],
    ['PUT', 'user', () => ({ email: email() })],
    ['PUT', 'user', () => ({ password: `${password} ${count++}` })],
  ])('%s %s', async (method, path, body) => {
    const post = (json) =>
      site.send(path === 'user' ? 'user' : 'anonymous', method, `/auth/v1/${path}`, json);
    expect(await faultsOf(post, body, fieldsOf(body()))).toEqual([]);
  });
});

test('an object given for a list is refused, and the backend goes on answering', async () => {
  const match = (p_urls) => site.send('anonymous', 'POST', '/rest/v1/rpc/match_tool_urls', { p_urls });
  expect((await match({ a: 1 })).refusal).toBe('400 PT400');
  expect((await match(['https://quill.example/'])).data).toEqual([1]);
});

test('only the admin and the secret key may send more than 1 MB', async () => {
  const json = JSON.stringify({ p_search: 'x'.repeat(2 ** 20) });
  const send = async (caller, headers = {}) =>
    (
      await site.send(caller, 'POST', '/rest/v1/rpc/list_tools', json, {
        'content-length': json.length,
        ...headers,
      })
    ).refusal;

  for (const caller of ['anonymous', 'user', 'ownerWithoutSession', 'terminatedAdmin']) {
    expect(await send(caller), caller).toBe('413 too_large');
  }
  expect(await send('anonymous', { authorization: 'Bearer eyMadeUp' })).toBe('413 too_large');
  for (const caller of ['admin', 'secretKey']) {
    expect(await send(caller), caller).toBe('422 PT422');
    expect(await send(caller, { 'content-length': 2 ** 24 + 1 }), caller).toBe('413 too_large');
  }
});

test('a caller cannot ask for a rollback to keep a wrong answer from being counted', async () => {
  const { data: captcha } = await site.send('anonymous', 'POST', '/rest/v1/rpc/issue_captcha', {});
  const body = {
    p_name: 'Bo',
    p_email: 'bo@example.com',
    p_message: 'Hi',
    p_captcha_id: captcha.id,
    p_captcha_answer: 0,
  };
  const guess = () =>
    site.send('anonymous', 'POST', '/rest/v1/rpc/send_contact_message', body, { prefer: 'tx=rollback' });
  expect((await guess()).refusal).toBe('200 captcha_wrong');
  expect((await guess()).refusal).toBe('200 captcha_expired');
});
