import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { utcDay } from '../../src/lib/utc-day.ts';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let kit, admin;
beforeAll(async () => {
  kit = await startBackend();
  admin = await adminClient(kit);
});
beforeEach(async () => {
  await kit.sql('delete from tools');
  await kit.sql('delete from sponsor_bookings');
  await kit.sql('delete from private.rate_hits');
});
afterAll(() => kit.stop());

const codeOf = async (call) => (await call).error?.code;
const blankTools = (count, row = {}) => kit.addTools(Array.from({ length: count }, () => row));

describe('sponsorships', () => {
  const sponsor = ({ id }, p_starts_on, p_ends_on) =>
    admin.rpc('admin_set_sponsorship', { p_tool_id: id, p_starts_on, p_ends_on });
  const record = (p_seen, p_clicked, p_browser_id = randomUUID()) =>
    kit.anon.rpc('record_sponsor_events', { p_seen, p_clicked, p_browser_id });
  const reportFor = (from, to) =>
    admin.rpc('admin_sponsor_report', { p_from: utcDay(from), p_to: utcDay(to) });

  it('count a browser once a day, only while they run, and keep their figures when ended', async () => {
    const tools = await blankTools(4);
    const [running, scheduled, lapsed] = tools;
    await ok(sponsor(running, utcDay(-1), utcDay(2)));
    await ok(sponsor(scheduled, utcDay(2), null));
    await ok(sponsor(lapsed, null, utcDay(-1)));
    const ids = tools.map(({ id }) => id);
    const browser = randomUUID();
    for (const [seen, clicked] of [
      [ids, []],
      [ids, ids],
      [[], ids],
    ])
      await ok(record(seen, clicked, browser));
    await ok(record([], [running.id]));
    await ok(record([running.id, running.id], []));

    expect(await ok(reportFor(-1, 1))).toMatchObject({
      impressions: 3,
      clicks: 2,
      sponsors: [
        { id: running.id, status: 'running', impressions: 3, clicks: 2 },
        { id: scheduled.id, status: 'scheduled', impressions: 0 },
        { id: lapsed.id, status: 'ended', impressions: 0 },
      ],
    });
    await ok(admin.rpc('admin_end_sponsorship', { p_tool_id: running.id }));
    await ok(record(ids, ids));
    expect(await ok(reportFor(-1, 1))).toMatchObject({ total: 3, impressions: 3 });
    expect(await ok(reportFor(-9, -2))).toMatchObject({ total: 2, impressions: 0 });
  });

  it('refuse bad input and floods', async () => {
    const tool = await kit.addTool({ sponsored: true });
    const tooMany = Array.from({ length: 41 }, (_, n) => n);
    for (const call of [
      sponsor(tool, utcDay(1), utcDay()),
      reportFor(1, 0),
      record(tooMany, []),
      record([], null),
    ])
      expect(await codeOf(call)).toBe('PT422');
    await kit.sql("update private.rate_limits set per_address = 1 where action = 'sponsor_event'");
    await ok(record([tool.id], []));
    expect(await ok(record([tool.id], []))).toEqual({ ok: false, code: 'rate_limited' });
    expect((await ok(reportFor(-1, 1))).impressions).toBe(1);
  });
});
