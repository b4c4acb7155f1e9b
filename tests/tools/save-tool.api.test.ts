import { describe, expect, it } from 'vitest';
import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import {
  add,
  admin,
  call,
  category,
  countAt,
  draft,
  edit,
  kit,
  open,
  post,
  refusal,
  row,
  useToolEditing,
  web,
} from '../support/tool-editing.ts';

useToolEditing();

describe('saving a tool', () => {
  it('stores every field, a cleaned address, the verdict and a log line, without visiting the site', async () => {
    const fields = {
      logo: 'https://quill.test/logo.png',
      detailed_description: 'At length.',
      key_features: ['Drafts'],
      use_cases: ['Letters'],
      pros: ['Quick'],
      cons: ['Wordy'],
      pricing: 'From $5',
      company: 'Quill Ltd',
      launch_date: '2024-02',
      rating: 4.1,
      pricing_model: 'paid',
      open_source: false,
      has_api: null,
      platforms: ['web', 'ios'],
      featured: true,
      sponsored: true,
      sponsor_starts_on: '2026-01-01',
      sponsor_ends_on: '2026-02-01',
    };
    const typed = 'quill.test/app?utm_source=x&id=7';
    const url = 'https://quill.test/app?id=7';
    const forged = { views: 9, safety_verdict: 'verified', safety_score: 100 };
    const { body } = await add(typed, { ...fields, ...forged, tags: [' pen ', 'Pen', ''] });

    expect((await open(body.id)).draft).toMatchObject(draft(url, { ...fields, tags: ['pen'] }));
    expect(await row(body.id)).toMatchObject({ views: 0, safety_verdict: 'unchecked', safety_score: 75 });
    expect(await ok(kit.service.from('url_safety_logs').select().eq('tool_id', body.id))).toMatchObject([
      { original_url: typed, validated_url: url, is_safe: true, validated_by: 'admin' },
    ]);
    expect(web.lookups).not.toContain('quill.test');

    expect((await edit(body.id, { rating: null, tags: [], logo: '', url: 'claude.ai' })).status).toBe(200);
    expect(await row(body.id)).toMatchObject({
      ...fields,
      rating: null,
      logo: null,
      tags: ['ai', 'tool'],
      safety_verdict: 'verified',
    });
  });

  it.each([
    [{ name: ' ' }, 'tool.name'],
    [{ name: 'x'.repeat(121) }, 'tool.name'],
    [{ description: 'a\0b' }, 'tool.description'],
    [{ category_id: null }, 'tool.category_id'],
    [{ logo: 'javascript:alert(1)' }, 'tool.logo'],
    [{ logo: '//elsewhere.test/a.png' }, 'tool.logo'],
    [{ rating: 5.1 }, 'tool.rating'],
    [{ rating: 4.55 }, 'tool.rating'],
    [{ tags: [['nested']] }, 'tool.tags.0'],
    [{ launch_date: '2023-02-30' }, 'tool.launch_date'],
    [{ platforms: ['toaster'] }, 'tool.platforms.0'],
    [{ sponsor_starts_on: '2026-03-02', sponsor_ends_on: '2026-03-01' }, 'tool.sponsor_ends_on'],
  ])('refuses %j', async (fields, path) => {
    const { status, body } = await add('bad-input.test', fields);
    expect([status, body.code, body.message.split(':')[0]]).toEqual([422, 'invalid_input', path]);
  });

  it('enforces the minimum score, by the rules and by a cached live check', async () => {
    for (const url of ['bit.ly/x', 'https://203.0.113.9/', 'my-virus.test']) {
      const answer = await add(url);
      expect(refusal(answer)).toEqual([422, 'unsafe_url']);
      expect(answer.body.message).toContain('Minimum required: 75%');
    }
    expect(refusal(await add('javascript:alert(1)'))).toEqual([422, 'invalid_url']);

    web.fail('expired.test', 'CERT_HAS_EXPIRED');
    web.site('sound.test');
    for (const url of ['expired.test', 'sound.test']) await post('validate-url', { url });
    expect(refusal(await add('expired.test', {}, { markSafe: true }))).toEqual([422, 'unsafe_url']);
    const { id } = (await add('sound.test')).body;
    expect((await open(id)).safety.verdict).toBe('verified');
    expect(refusal(await edit(id, { url: 'expired.test' }))).toEqual([422, 'unsafe_url']);
  });

  it('lets the owner overrule a suspicious word and nothing else', async () => {
    const { body } = await add('antivirus-helper.test', {}, { markSafe: true });
    expect(await row(body.id)).toMatchObject({ safety_verdict: 'verified', safety_score: 95, listed: true });
    await edit(body.id, { name: 'Renamed' });
    expect(await row(body.id)).toMatchObject({ name: 'Renamed', safety_score: 95, listed: true });

    for (const url of ['bit.ly/virus', 'https://203.0.113.9/virus', 'https://a@virus.test']) {
      expect(refusal(await add(url, {}, { markSafe: true }))).toEqual([422, 'unsafe_url']);
    }
  });

  it('does not judge an unchanged address, nor clear its verdict', async () => {
    const stored = { safety_verdict: 'unsafe', safety_score: 25, category_id: category.id };
    for (const [url, typed] of [
      ['http://old-scam.test/?ref=1', 'http://old-scam.test/?ref=1'],
      ['https://flagged.test/', 'FLAGGED.test'],
    ]) {
      const { id } = await kit.addTool({ url, ...stored });
      expect((await edit(id, { name: 'Edited', url: typed })).status).toBe(200);
      expect(await row(id)).toMatchObject({ name: 'Edited', url, ...stored });
    }
  });

  it('leaves an admin token no other way to write an address', async () => {
    const { id } = await kit.addTool();
    const attempts = [
      admin.rpc('store_tool', { p_draft: draft('https://bit.ly/x') }),
      admin.from('tools').insert(draft('https://bit.ly/x')),
      admin.from('tools').update({ url: 'https://bit.ly/x' }).eq('id', id),
    ];
    for (const attempt of attempts) expect((await attempt).error.code).toBe('42501');

    const { session } = await ok((await kit.signUp()).auth.getSession());
    for (const name of ['save-tool', 'fetch-metadata']) {
      expect(refusal(await postFunction(kit, name, {}))).toEqual([401, 'unauthorized']);
      expect(refusal(await post(name, {}, session.access_token))).toEqual([403, 'forbidden']);
    }
  });

  it('names the tool that has the address, and never adds twice', async () => {
    const answers = await Promise.all([add('twin.test'), add('twin.test')]);
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    const { id } = answers.find(({ status }) => status === 200).body;
    expect((await add('twin.test', {}, { isRetry: true })).body).toEqual({ ok: true, id });

    const duplicate = { status: 409, body: { code: 'duplicate', tool: { id, name: 'Quill' } } };
    expect(await add('http://WWW.twin.test/?ref=a', { name: 'Other' }, { isRetry: true })).toMatchObject(
      duplicate,
    );
    expect(await edit((await add('single.test')).body.id, { url: 'twin.test' })).toMatchObject(duplicate);
    expect(await countAt('twin.test')).toBe(1);

    const imported = await kit.addTool({ url: 'https://www.twin.test/', category_id: category.id });
    expect((await edit(imported.id, { name: 'Still editable' })).status).toBe(200);
  });

  it('refuses to save over a newer edit, but not over a view or its own lost reply', async () => {
    const { id } = (await add('contested.test')).body;
    const first = await open(id);
    await ok(kit.service.from('tools').update({ views: 5 }).eq('id', id));
    expect((await edit(id, { name: 'Mine' }, first)).status).toBe(200);
    expect((await edit(id, { name: 'Mine' }, first)).status).toBe(200);

    const second = await open(id);
    await call('admin_update_tools', { p_ids: [id], p_featured: true });
    expect(refusal(await edit(id, { name: 'Late' }, second))).toEqual([409, 'conflict']);
    expect(refusal(await edit(id, { name: 'Late' }, { draft: second.draft }))).toEqual([409, 'conflict']);
    expect(await row(id)).toMatchObject({ name: 'Mine', featured: true });

    await call('admin_delete_tools', { p_ids: [id] });
    expect(refusal(await edit(id, { name: 'Gone' }, second))).toEqual([404, 'PT404']);
  });
});
