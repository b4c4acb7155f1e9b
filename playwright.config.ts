import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

const browser = launchOptions();

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  // Playwright would otherwise compile the built drawer as if it were a test's source.
  build: { external: ['**/*.mjs'] },
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // At its limit Chromium starts no spare renderer, which each test's new context would throw away.
    launchOptions: { ...browser, args: [...browser.args, '--renderer-process-limit=1'] },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  // Tag a test @phone to run it at both sizes, or @phone-only.
  projects: [
    { name: 'desktop', grepInvert: /@phone-only/, use: { viewport: { width: 1440, height: 900 } } },
    {
      name: 'phone',
      grep: /@phone/,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    },
  ],
});
