import { expect, it } from 'vitest';
import { runCommand } from '../support/command.ts';

async function checkUrl(input, ...flags) {
  const { code, stdout, stderr } = await runCommand(['check-url', ...flags], { input });
  expect(code, stderr).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

it('prints one line for each address, in order', async () => {
  expect(await checkUrl('https://openai.com\r\n\nnot an address\ntool.test')).toMatchObject([
    { url: 'https://openai.com', isSafe: true, securityScore: 100, reason: 'Website verified as safe' },
    { url: 'not an address', isSafe: false, securityScore: 25 },
    { url: 'tool.test', isSafe: true, securityScore: 75 },
  ]);
});

it('leaves live checks unchecked in offline mode', async () => {
  const urls = Array.from({ length: 12 }, (_, index) => `tool-${index}.test`);
  expect(await checkUrl(urls.join('\n'), '--live')).toMatchObject(
    urls.map((url) => ({ url, verdict: 'unchecked', error: 'This server is in offline mode.' })),
  );
});
