import { expect, it } from 'vitest';
import { claimTerms } from '#domain/makers/claim-domain.ts';

it.each([
  ['https://quill.com/', { domain: 'quill.com' }],
  ['https://app.quill.co.uk/write', { domain: 'quill.co.uk' }],
  // Google's staff have these addresses; its users have gmail.com.
  ['https://gemini.google.com/', { domain: 'google.com' }],
  ['https://gemini.google.com/gem/abc', { obstacle: 'shared_host' }],
  ['https://github.com/ada/quill', { obstacle: 'shared_host' }],
  ['https://quill.vercel.app/', { obstacle: 'shared_host' }],
  ['https://quill.substack.com/', { obstacle: 'shared_host' }],
  ['https://chatgpt.com/g/quill', { obstacle: 'shared_host' }],
  ['https://pypi.org/project/quill', { obstacle: 'shared_host' }],
  ['https://192.0.2.1/', { obstacle: 'shared_host' }],
  ['https://yuanbao.qq.com/', { obstacle: 'shared_mail' }],
  ['https://lumo.proton.me/', { obstacle: 'shared_mail' }],
  ['https://ai.yahoo.co.jp/', { obstacle: 'shared_mail' }],
  ['https://storm.genie.stanford.edu/', { obstacle: 'shared_mail' }],
  ['https://lab.ox.ac.uk/', { obstacle: 'shared_mail' }],
  ['https://quill.ac/', { domain: 'quill.ac' }],
])('%s', (url, terms) => {
  expect(claimTerms(url)).toEqual(terms);
});
