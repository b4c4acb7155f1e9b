import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

const browser = launchOptions();
/** Pages here live for seconds, too short to gain by optimised code, and two cores gain nothing by more processes. */
const THRIFTY = [
  '--js-flags=--no-maglev --no-opt --single-threaded-gc',
  '--renderer-process-limit=1',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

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
    launchOptions: { ...browser, args: [...browser.args, ...THRIFTY] },
    // A new context starts a cold renderer, which costs more than most tests. See the `context` fixture.
    reuseContext: true,
    // The same layout, with a quarter of the pixels to paint.
    deviceScaleFactor: 0.5,
    actionTimeout: 60_000,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
  // Tag a test @phone to run it at both sizes, or @phone-only.
  projects: [
    { name: 'desktop', grepInvert: /@phone-only/, use: { viewport: { width: 1440, height: 900 } } },
    {
      name: 'phone',
      grep: /@phone/,
      // Each worker starts a browser and sites of its own, which these few tests do not repay.
      workers: 1,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    },
  ],
});
