import { afterAll, beforeAll, expect, test } from 'vitest';
import { utcDay } from '../../src/lib/utc-day.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

const ROWS = 21;
let kit, toolId;

beforeAll(async () => {
  kit = await startBackend();
  await kit.sql('delete from tools');
  const tools = await kit.addTools(Array.from({ length: ROWS * 2 }, (_, n) => ({ sponsored: n < ROWS })));
  await ok(kit.service.rpc('admin_delete_tools', { p_ids: tools.slice(ROWS).map(({ id }) => id) }));
  toolId = tools[0].id;
  await kit.sql(`insert into tool_reviews (tool_id, rating, content) select $1, 4, name from tools`, [
    toolId,
  ]);
  await kit.sql(
    `insert into tool_submissions (name, url, description) select name, url, repeat('d', 50) from tools`,
  );
  for (const { id } of tools.slice(0, ROWS)) {
    await kit.sql('delete from private.rate_hits');
    await ok(kit.anon.rpc('report_tool', { p_tool_id: id, p_reason: 'broken_link' }));
  }
});
afterAll(() => kit.stop());

test.each([
  ['list_reviews', 'reviews', 5, () => ({ p_tool_id: toolId, p_page: 5 })],
  ['admin_list_reviews', 'reviews', 3, () => ({ p_status: 'published', p_page: 3 })],
  ['admin_list_trash', 'lines', 2, () => ({ p_page: 2 })],
  ['admin_sponsor_report', 'sponsors', 3, () => ({ p_from: utcDay(), p_to: utcDay(), p_offset: 20 })],
  // These answer a page past the end with the last.
  ['admin_list_tools', 'tools', 3, () => ({ p_page: 9 })],
  ['admin_list_scans', 'tools', 3, () => ({ p_page: 9 })],
  ['admin_list_submissions', 'submissions', 3, () => ({ p_page: 9 })],
  ['admin_list_attention', 'items', 3, () => ({ p_kind: 'report', p_page: 9 })],
])('%s says where its last page of %s stands', async (name, rows, last, args) => {
  const reply = await ok(kit.service.rpc(name, args()));
  expect(reply).toMatchObject({ total: ROWS, page: last, page_count: last });
  expect(reply[rows]).toHaveLength(1);
});
