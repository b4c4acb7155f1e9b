import { QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { Router } from '#app/router.tsx';
import { withOfflineCopy } from '#data/offline/with-offline-copy.ts';
import { createQueryClient } from '#data/query-client.ts';

function open(path) {
  render(
    <QueryClientProvider client={withOfflineCopy(createQueryClient())}>
      <MemoryRouter initialEntries={[path]}>
        <Router />
      </MemoryRouter>
    </QueryClientProvider>,
  );
}

async function articleHeadings(name) {
  await screen.findByRole('heading', { level: 1, name });
  return within(screen.getByRole('article'))
    .queryAllByRole('heading')
    .map((heading) => heading.textContent);
}

test('a card shows stored facts only, as text', async () => {
  open('/');
  expect(await screen.findByText('Loading AI tools...')).toBeInTheDocument();
  const results = within(await screen.findByRole('region', { name: 'Discover All Tools' }));
  const [bare, quill] = ['Bare', 'Quill'].map((name) => results.getByRole('article', { name }));

  expect(bare).toHaveTextContent(/Uncategorized.*<b>Only<\/b> a description\..*Not rated yet/);
  expect(quill).toHaveTextContent(/Writing.*a{150}\.\.\..*4\.5 Editor's rating/);
  expect(screen.queryByText('Featured AI Tools')).toBeNull();

  fireEvent.error(bare.querySelector('img'));
  expect(bare.querySelector('img')).toBeNull();
  expect(bare.querySelector('[data-letter=B]')).not.toBeNull();
});

test('the article is composed from stored fields', async () => {
  open('/tool/2');
  expect(await articleHeadings('Quill')).toEqual([
    'What is Quill?',
    'Pricing',
    'Use Cases',
    'Key Features',
    'Pros and Cons',
    'Pros',
    'Company and Launch',
    'Final Verdict',
    'Related Keywords',
  ]);
  expect(screen.getByText('Quill is made by Quill Ltd and launched in March 2021.')).toBeInTheDocument();
  expect(screen.getByText('Page Views').nextSibling).toHaveTextContent('1.5K');
});

test('a tool with no facts has no empty sections and no verdict', async () => {
  open('/tool/1');
  expect(await articleHeadings('Bare')).toEqual([]);
});

test.each([
  ['/tool/404', 'Tool Not Found'],
  ['/tool/1e3', 'Tool Not Found'],
  ['/tool/99999999999', 'Tool Not Found'],
  ['/category/nothing', 'Page Not Found'],
  ['/nothing/here', 'Page Not Found'],
])('%s says %s and leads back', async (path, title) => {
  open(path);
  await screen.findByRole('heading', { name: title });
  await userEvent.click(screen.getByRole('link', { name: 'Back to Directory' }));
  expect(await screen.findByRole('heading', { name: 'Discover All Tools' })).toBeInTheDocument();
});

test('a discontinued tool is neither recommended nor indexed', async () => {
  open('/tool/3');
  expect(await articleHeadings('Closed')).toEqual(['Alternatives to Closed', 'Quill']);
  expect(document.querySelector('meta[name=robots]').content).toContain('noindex');
});

test("a renamed category's address still opens it, though another has taken its old name", async () => {
  open('/category/prose');
  expect(await screen.findByRole('heading', { name: 'Best Writing AI Tools' })).toBeInTheDocument();
});
