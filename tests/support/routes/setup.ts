import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, inject, vi } from 'vitest';
import { CONFIG_META_NAME } from '#config/site-config.ts';

document.head.append(
  Object.assign(document.createElement('meta'), {
    name: CONFIG_META_NAME,
    content: JSON.stringify(inject('site')),
  }),
);

// jsdom has no layout.
vi.stubGlobal('scrollTo', () => {});
vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {}, removeEventListener() {} }));
vi.stubGlobal(
  'IntersectionObserver',
  class {
    observe() {}
    disconnect() {}
  },
);

configure({ asyncUtilTimeout: 20_000 });
afterEach(cleanup);
