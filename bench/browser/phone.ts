import { chromium, type Browser } from '@playwright/test';
import { ensureBrowser, launchOptions } from '../../scripts/browser.ts';
import { findOnPath, installDebianPackage } from '../../scripts/programs.ts';

export const CONTENT = {
  card: 'main article h3',
  tool: 'main a.btn-primary[target]',
};

/** Matches once the app runs the page. */
export const TAKEN_OVER = 'html:not([data-drawn]) main';

const CPU_SLOWDOWN = 4;

const findFullBrowser = () => process.env.CHROMIUM_PATH ?? findOnPath('chromium', 'google-chrome');

/** The browser that visitors have. The tests' headless shell does less, and flatters the times. */
export function ensureFullBrowser() {
  if (findFullBrowser() ?? installDebianPackage('chromium fonts-liberation')) return;
  ensureBrowser();
  console.warn(`No Chromium is on the PATH, so the times are those of ${launchOptions().executablePath}.`);
}

export function fullBrowserOptions() {
  const options = launchOptions();
  return { ...options, executablePath: findFullBrowser() ?? options.executablePath };
}

export const launchBrowser = () => chromium.launch(fullBrowserOptions());

/** A phone with an empty cache. */
export async function openPhone(browser: Browser) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1.75,
    isMobile: true,
    hasTouch: true,
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  return {
    page,
    session,
    slowDown: () => session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN }),
    close: () => context.close(),
  };
}
