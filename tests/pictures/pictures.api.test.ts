import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { createBackup } from '#data/backup/create-backup.ts';
import { restoreBackup } from '#data/backup/restore-backup.ts';
import { backupText } from '#formats/backup/backup-text.ts';
import { parseBackup } from '#formats/backup/parse-backup.ts';
import { parseLogo } from '#formats/import/values/facts.ts';
import { readSettings } from '../../build/settings.ts';
import { connect } from '../../cli/connect.ts';
import { adminClient, adminTokens, postFunction } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { png } from '../support/pictures.ts';

let site, headers;
beforeAll(async () => {
  site = await startBackend();
  headers = { authorization: `Bearer ${(await adminTokens(site)).access_token}` };
});
afterAll(() => site.stop());
beforeEach(() => site.sql('delete from private.pictures'));

const send = (bytes) =>
  postFunction(site, 'upload-picture', { data: Buffer.from(bytes).toString('base64') }, { headers });
const upload = async (bytes) => (await send(bytes)).body.path;
const isServed = async (path) => (await fetch(site.url + path)).ok;
const commandFor = ({ dataFolder }) =>
  connect(readSettings({ TOOLATLAS_DATA: dataFolder, TOOLATLAS_OFFLINE: '1' }));

describe('an upload', () => {
  it('is served to anyone as a picture, under a name made of its content', async () => {
    const { body } = await send(png(40, 20));
    expect(body).toMatchObject({ width: 40, height: 20 });
    expect(await upload(png(40, 20))).toBe(body.path);
    expect(await upload(png(40, 21))).not.toBe(body.path);
    expect(parseLogo(body.path)).toBe(body.path);

    const response = await fetch(site.url + body.path);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'image/png',
      'x-content-type-options': 'nosniff',
      'cache-control': expect.stringContaining('max-age=31536000'),
    });
    expect(Buffer.from(await response.arrayBuffer())).toEqual(png(40, 20));
  });

  it.each([
    ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', /not a whole/],
    ['a page after a picture', Buffer.concat([png(1, 1), Buffer.from('<script></script>')]), /not a whole/],
    ['half a picture', png(9, 9).subarray(0, 30), /not a whole/],
    ['too many pixels', png(1601, 1), /1600 pixels/],
    ['too many bytes', Buffer.alloc(501 * 1024), /500 kB/],
  ])('is refused if it is %s', async (_, bytes, message) => {
    expect(await send(bytes)).toMatchObject({
      status: 422,
      body: { message: expect.stringMatching(message) },
    });
    expect(await site.sql('select from private.pictures')).toEqual([]);
  });

  it('is refused once a backup could not carry more', async () => {
    await site.sql(`insert into private.pictures values (md5('') || '.png', 250 * 1024 * 1024)`);
    expect((await send(png(2, 2))).body.message).toMatch(/250 MB/);
  });

  it('cannot be made, listed or deleted through Storage itself, even by the owner', async () => {
    const path = await upload(png(3, 3));
    for (const client of [site.anon, await adminClient(site)]) {
      const bucket = client.storage.from('pictures');
      const replies = [
        await bucket.upload(`${'0'.repeat(32)}.png`, png(1, 1), { contentType: 'image/png' }),
        await bucket.list(),
        await bucket.remove([path.split('/').at(-1)]),
      ];
      expect(replies.map(({ error }) => error?.status)).toEqual([403, 403, 403]);
    }
    expect(await isServed(path)).toBe(true);
  });
});

describe('housekeeping', () => {
  async function after(days) {
    await site.sql(
      `update private.pictures set used_at = used_at - $1 * interval '1 day', check_at = check_at - $1 * interval '1 day'`,
      [days],
    );
    expect(await site.sql("select private.has_work('housekeeping')")).toEqual([{ has_work: true }]);
    const { body } = await postFunction(site, 'run-jobs', { job: 'housekeeping' }, { headers });
    expect(body.runs[0].error).toBeUndefined();
  }

  it('clears a picture 30 days after a tool, live or trashed, last used it', async () => {
    const paths = await Promise.all([1, 2, 3, 4].map((side) => upload(png(side, 7))));
    const [logo, image, trashed] = paths;
    const [live, deleted] = await site.addTools([{ logo, image }, { logo: trashed }]);
    await ok(site.service.rpc('admin_delete_tools', { p_ids: [deleted.id] }));
    const served = () => Promise.all(paths.map(isServed));

    await after(29);
    expect(await served()).toEqual([true, true, true, true]);
    await site.sql('update tools set image = null where id = $1', [live.id]);
    await after(2);
    expect(await served()).toEqual([true, true, true, false]);
    await after(31);
    expect(await served()).toEqual([true, false, true, false]);
    expect(await site.sql('select from private.pictures')).toHaveLength(2);
  });

  it("keeps a picture that a proposal or an import's undo needs", async () => {
    const [proposed, replaced] = await Promise.all([8, 9].map((side) => upload(png(side, 7))));
    const { id } = await site.addTool({});
    await site.sql(
      `insert into proposals (tool_id, subject, value, origin) values ($1, 'logo', to_jsonb($2::text), 'duplicate')`,
      [id, proposed],
    );
    await site.sql(
      `with made as (insert into imports (file_name, tool_count) values ('logos.csv', 1) returning id)
      insert into private.import_updates select id, $1, '', jsonb_build_object('image', $2::text), '{}' from made`,
      [id, replaced],
    );
    await after(31);
    expect(await Promise.all([proposed, replaced].map(isServed))).toEqual([true, true]);
  });

  it('does not take an upload of a file that it is deleting', async () => {
    await upload(png(5, 5));
    await site.sql(`update private.pictures set used_at = '2020-01-01', check_at = now()`);
    expect((await ok(site.service.rpc('take_unused_pictures'))).unused).toHaveLength(1);
    expect((await send(png(5, 5))).status).toBe(409);
  });
});

it('a backup carries the pictures to another install, unless one has been tampered with', async () => {
  const logo = await upload(png(6, 6));
  const tool = await site.addTool({ logo });
  const backup = parseBackup([...backupText(await createBackup(await commandFor(site)))].join(''));
  const other = await startBackend();
  onTestFinished(() => other.stop());
  const command = await commandFor(other);

  const [name] = Object.keys(backup.pictures);
  for (const bytes of [Buffer.from('<html>'), png(1, 1)]) {
    const pictures = { [name]: bytes.toString('base64') };
    await expect(restoreBackup(command, { ...backup, pictures })).rejects.toThrow('The backup is damaged');
  }
  expect(await other.sql('select from tools')).toEqual([]);

  await restoreBackup(command, backup);
  const [restored] = await other.sql('select logo from tools where id = $1', [tool.id]);
  expect(Buffer.from(await (await fetch(other.url + restored.logo)).arrayBuffer())).toEqual(png(6, 6));
});
