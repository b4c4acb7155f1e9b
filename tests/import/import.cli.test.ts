import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/clients.ts';
import { runCommand, startCommand } from '../support/command.ts';
import { copyTemplate, scratchFolder } from '../support/template.ts';

/** Three batches to import, and two to look up. */
const TOOLS = 510;

/** For the command's process, which alone knows when its first batch has been answered. */
const killBeforeSecondBatch = (pid) => `
  const { fetch } = globalThis;
  let batches = 0;
  globalThis.fetch = (url, init) => {
    if (String(url).endsWith('/import-tools') && ++batches === 2) process.kill(${pid}, 'SIGKILL');
    return fetch(url, init);
  };`;

const withPreload = (options, script) => ({
  ...options,
  env: { ...options.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` },
});

test(
  'an import outlives a killed server, and is then exported, restored and undone',
  { timeout: 400_000 },
  async () => {
    const [data, files] = [await copyTemplate(), scratchFolder()];
    onTestFinished(() => [data, files].forEach((folder) => rmSync(folder, { recursive: true })));
    const options = { cwd: files, env: { TOOLATLAS_DATA: data } };
    const rows = Array.from({ length: TOOLS }, (_, n) => `Tool ${n},t${n}.example.com,Group ${n % 3}`);
    writeFileSync(
      join(files, 'tools.csv'),
      ['name,url,category', 'Short,https://bit.ly/x,', ...rows].join('\n'),
    );

    const first = await startCommand(data);
    onTestFinished(async () => void (await first.stop()));
    const killing = withPreload(options, killBeforeSecondBatch(first.pid));
    expect(await runCommand(['import', 'tools.csv'], killing)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Importing: [^]+It is safe to run the same command again\./),
    });
    expect((await first.exited).code).toBeNull();

    const server = await startCommand(data);
    onTestFinished(async () => void (await server.stop()));
    const toolCount = async () => (await ok(server.anon.rpc('get_overview'))).tool_count;
    expect(await toolCount()).toBeGreaterThan(0);
    const again = await runCommand(['import', 'tools.csv'], options);
    expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining('Skipped line 2: Suspicious') });
    expect(await toolCount()).toBe(TOOLS);
    expect(await ok(server.service.from('imports').select())).toMatchObject([{ added_count: TOOLS }]);

    const [csv] = await Promise.all(
      [['--format', 'csv'], ['backup.json']].map((args) => runCommand(['export', ...args], options)),
    );
    expect(csv.stdout.trim().split('\r\n')).toHaveLength(TOOLS + 1);
    expect(statSync(join(files, 'backup.json')).mode & 0o777).toBe(0o600);
    expect(JSON.parse(readFileSync(join(files, 'backup.json'), 'utf8')).tables['public.tools']).toHaveLength(
      TOOLS,
    );

    writeFileSync(join(files, 'edited.csv'), `${csv.stdout.replace('"Tool 7"', 'Seven')},new.example.com`);
    expect((await runCommand(['import', 'edited.csv', '--update', '--drafts'], options)).stdout).toMatch(
      /name: Tool 7 → Seven\nAdded 1 tool; 1 updated; 509 unchanged; 0 skipped.\n.*toolatlas enrich/,
    );
    expect((await runCommand(['import', '--undo'], options)).stdout).toBe(
      'Took back the updates of edited.csv to 1 tool.\nMoved 1 tool of edited.csv to the trash.\n',
    );
    await ok(server.service.from('tools').update({ sponsored: true }).eq('name', 'Tool 7'));
    const atTerminal = { ...withPreload(options, 'process.stdin.isTTY = true'), input: 'n\n' };
    const warning = expect.stringContaining('Tool 7 is booked');
    expect(await runCommand(['import', '--undo'], atTerminal)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Undo it all the same?'),
      stderr: warning,
    });
    expect(await runCommand(['import', '--undo'], options)).toMatchObject({
      stdout: 'Moved 510 tools of tools.csv to the trash.\n',
      stderr: warning,
    });
    expect(await ok(server.anon.rpc('get_overview'))).toMatchObject({ tool_count: 0, categories: [] });

    expect(await runCommand(['restore', 'backup.json'], options)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Add --replace'),
    });
    expect((await runCommand(['restore', 'backup.json', '--replace'], options)).stdout).toBe(
      'Restored 510 tools, 3 categories and 0 reviews.\n',
    );
    expect(await toolCount()).toBe(TOOLS);
  },
);
