import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

export const DECEMBER = ['2030-12-01', '2030-12-31'];
export const JANUARY = ['2031-01-01', '2031-01-31'];

export let kit, admin, tool;
export const setToday = (day) =>
  kit.sql(
    `create or replace function private.today() returns date language sql stable as $$ select date '${day}' $$`,
  );

/** Each test starts on 10 December 2030, with one tool and no booking. */
export function useSellingSite() {
  beforeAll(async () => {
    kit = await startBackend();
    admin = await adminClient(kit);
  });
  beforeEach(async () => {
    await kit.backend.database.exec(
      'delete from tools; delete from sponsor_bookings; delete from sponsor_buyers; delete from private.trash',
    );
    await setToday('2030-12-10');
    tool = await kit.addTool({ name: 'Quill' });
  });
  afterAll(() => kit.stop());
}

export const owner = (name, args?) => ok(admin.rpc(`admin_${name}`, args));
export const codeOf = async (call) => (await call).error?.code;
export const booking = ([p_starts_on, p_ends_on], more = {}) =>
  admin.rpc('admin_save_booking', { p_tool_id: tool.id, p_starts_on, p_ends_on, ...more });
export const book = (days, more?) => ok(booking(days, more));
export const click = ({ id } = tool) =>
  ok(kit.anon.rpc('record_sponsor_events', { p_clicked: [id], p_browser_id: randomUUID() }));
export const isLabelled = async ({ id } = tool) =>
  (await ok(kit.anon.rpc('get_tool', { p_tool_id: id }))).sponsored;
export const report = async ([p_from, p_to] = ['2030-01-01', '2031-12-31']) =>
  (await owner('sponsor_report', { p_from, p_to })).sponsors;
export const outline = async (period?) =>
  (await report(period)).map(({ status, first_day, ends_on, clicks }) => [
    status,
    first_day,
    ends_on,
    clicks,
  ]);
