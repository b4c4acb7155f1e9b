import { describe, expect, it } from 'vitest';
import { hidesCard } from '#domain/safety/safety.ts';
import { json, page, redirect, reply, silence } from '../../support/stand-in-network.ts';
import { addServices, protobuf, SERVICE_HOSTS, SERVICE_KEYS } from '../../support/stand-in-services.ts';
import { check, entry, known, now, standIns, useStandIns } from './checking.ts';

useStandIns();

describe.each([
  ['safe_browsing', 'safeBrowsing'],
  ['web_risk', 'webRisk'],
  ['urlhaus', 'urlhaus'],
])('%s', (service, name) => {
  const keys = { [name]: SERVICE_KEYS[name] };

  it('is not asked without a key', async () => {
    const result = await check();
    const row = entry(result, service === 'web_risk' ? 'safe_browsing' : service);
    expect([result.verdict, row.status]).toEqual(['verified', 'not_configured']);
    expect(standIns.lookups).not.toContain(SERVICE_HOSTS[name]);
  });

  it('hides a site that leads to a listed address', async () => {
    standIns.site('tool.test', redirect('https://end.test/file#part'));
    standIns.site('end.test');
    known[name].add('https://end.test/file');
    const result = await check('tool.test', { keys });
    expect([entry(result, service).status, hidesCard(result)]).toEqual(['failed', true]);
  });

  it('is asked even when the site is down', async () => {
    standIns.fail('tool.test', 'ECONNREFUSED');
    known[name].add('https://tool.test/');
    expect(hidesCard(await check('tool.test', { keys }))).toBe(true);
  });

  it('gives no answer for a wrong key, and the key is not shown', async () => {
    const result = await check('tool.test', { keys: { [name]: 'wrong-key' } });
    expect(entry(result, service).status).toBe('no_answer');
    expect(JSON.stringify(result)).not.toContain('wrong-key');
  });

  it.each([
    ['a rate limit', json({}, 429)],
    ['a refusal', json({}, 403)],
    ['a hang-up', (request) => request.socket.destroy()],
    ['an outage', json({}, 503)],
    ['an empty body', reply(200)],
    ['a web page', page()],
    ['an error in a 200', json({ error: {}, query_status: 'invalid_url' })],
    ['silence', silence()],
  ])('does not take %s for a pass', async (_, handler) => {
    standIns.site(SERVICE_HOSTS[name], handler);
    const result = await check('tool.test', { keys, timeoutMs: 500 });
    expect([result.verdict, entry(result, service).status]).toEqual(['unchecked', 'no_answer']);
  });
});

describe("Safe Browsing's reply", () => {
  const [listed, unlisted] = ['2026-06-15T12:05:00.000Z', '2026-06-16T12:00:00.000Z'];
  const FIVE_MINUTES = [0x12, 3, 8, 0xac, 2];
  it.each([
    ['empty', protobuf([]), 'Not on any', unlisted],
    ['with a field that we do not know', protobuf([0x3d, 1, 2, 3, 4]), 'Not on any', unlisted],
    ['with packed types', protobuf([0x0a, 4, 0x12, 2, 3, 1, ...FIVE_MINUTES]), 'unwanted software', listed],
    ['with a single type', protobuf([0x0a, 2, 0x10, 1, ...FIVE_MINUTES]), 'harmful software', listed],
    ['with a new type', protobuf([0x0a, 2, 0x10, 99, ...FIVE_MINUTES]), 'may be unsafe', listed],
    ['cut short', protobuf([0x0a, 9, 0x10]), 'unreadable', undefined],
    ['malformed', protobuf([0x0f]), 'unreadable', undefined],
    [
      'in JSON',
      json({ threats: [{ threatTypes: ['MALWARE'] }], cacheDuration: '300s' }),
      'harmful software',
      listed,
    ],
    ['in JSON, with no match', json({ cacheDuration: '300s' }), 'Not on any', unlisted],
  ])('%s', async (_, handler, message, staleAt) => {
    standIns.site(SERVICE_HOSTS.safeBrowsing, handler);
    const result = await check('tool.test', { keys: { safeBrowsing: SERVICE_KEYS.safeBrowsing } });
    expect([entry(result, 'safe_browsing').message, result.staleAt]).toEqual([
      expect.stringContaining(message),
      staleAt,
    ]);
  });
});

describe('domain age', () => {
  it.each([
    ['refuses', json({}, 403)],
    ['fails', json({}, 500)],
    ['hangs', silence()],
  ])('does not hold up a pass when the registry %s', async (_, handler) => {
    standIns.site(SERVICE_HOSTS.rdap, handler);
    const result = await check('tool.test', { timeoutMs: 3000 });
    expect([result.verdict, entry(result, 'domain_age').status]).toEqual(['verified', 'no_answer']);
  });

  it.each([
    [{ 'retry-after': '120' }, 120],
    [{ 'retry-after': 'Mon, 15 Jun 2026 12:03:00 GMT' }, 180],
    [{}, 60],
  ])('after a 429 with %j, leaves the registry alone for %i s', async (headers, seconds) => {
    standIns.site(SERVICE_HOSTS.rdap, reply(429, '', headers));
    const asked = [];
    for (const later of [0, seconds - 1, seconds]) {
      await check('tool.test', { now: new Date(now.getTime() + later * 1000) });
      asked.push(standIns.lookups.filter((host) => host === SERVICE_HOSTS.rdap).length);
    }
    expect(asked).toEqual([1, 1, 2]);
  });

  it('asks the https server of the longest matching entry, for RDAP', async () => {
    const services = [
      [['uk'], ['https://other.test/']],
      [['co.uk'], ['http://other.test/', `https://${SERVICE_HOSTS.rdap}/v1/`]],
    ];
    standIns.site(SERVICE_HOSTS.directory, json({ services }));
    standIns.site('app.quill.co.uk');
    await check('app.quill.co.uk');
    expect(standIns.requests.at(-1)).toMatchObject({
      url: `https://${SERVICE_HOSTS.rdap}/v1/domain/quill.co.uk`,
      headers: { accept: 'application/rdap+json' },
    });
  });

  it.each([
    ['2026-06-13T00:00:00Z', 'failed', 'unsafe', 55],
    ['2026-05-01T00:00:00Z', 'passed', 'verified', 85],
    ['2019-05-01T00:00:00Z', 'passed', 'verified', 90],
    ['2030-01-01T00:00:00Z', 'no_answer', 'verified', 85],
    ['nonsense', 'no_answer', 'verified', 85],
    [undefined, 'no_answer', 'verified', 85],
  ])('registered %s: %s', async (date, status, verdict, securityScore) => {
    known.registered.set('tool.test', date);
    standIns.site('app.tool.test');
    const result = await check('app.tool.test');
    expect(result).toMatchObject({ verdict, securityScore });
    expect(entry(result, 'domain_age').status).toBe(status);
  });

  it.each(['tool.vercel.app', 'tool.example'])('is not run for %s', async (host) => {
    standIns.site(host);
    expect(entry(await check(host), 'domain_age').status).toBe('not_run');
  });

  it('downloads the directory once a day, and again after a failure', async () => {
    const downloads = () => standIns.lookups.filter((host) => host === SERVICE_HOSTS.directory).length;
    standIns.site(SERVICE_HOSTS.directory, reply(503));
    await check();
    addServices(standIns);
    await Promise.all([check(), check()]);
    expect(downloads()).toBe(2);
    await check('tool.test', { now: new Date('2026-06-17') });
    expect(downloads()).toBe(3);
  });
});
