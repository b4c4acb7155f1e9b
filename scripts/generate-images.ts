// Draws public/icons and public/preview.png. They serve until the owner has set anything. Run it after changing the default mark: npx tsx scripts/generate-images.ts
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PREVIEW_IMAGE } from '#config/crawlers.ts';
import { DEFAULT_THEME } from '#config/theme.ts';
import { DEFAULT_SITE_NAME } from '#domain/site-settings.ts';
import { markSvg } from '#lib/site-mark.ts';
import { launchOptions } from './browser.ts';

const site = { name: DEFAULT_SITE_NAME, theme: DEFAULT_THEME };
const rounded = markSvg(site);
// The system cuts its own shape out of these.
const square = markSvg(site, { isSquare: true });
const ICONS = [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['maskable-512', 512, square],
  ['apple-touch-icon', 180, square],
] as const;

const base64 = (file: string) => readFileSync(file).toString('base64');
const font = base64('node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2');

const browser = await chromium.launch(launchOptions());
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin: 0; display: grid"><style>svg { width: 100vw; height: 100vh }</style>${svg}</body>`,
  );
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}

// The picture in link previews holds no name, since that is a setting.
const page = await browser.newPage({ viewport: PREVIEW_IMAGE });
await page.setContent(`
  <style>
    @font-face { font-family: Geist; font-weight: 100 900; src: url(data:font/woff2;base64,${font}); }
    body {
      margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center;
      font-family: Geist; color: #eef0ff;
      background: url(data:image/svg+xml;base64,${base64('src/app/styles/stars.svg')}), #111327;
    }
    svg { width: 132px; height: 132px; }
    h1 { margin: 44px 0 16px; font-size: 96px; font-weight: 600; letter-spacing: -0.05em; }
    p { margin: 0; font-size: 38px; color: #a4a9cb; }
  </style>
  ${rounded}
  <h1>Find the <span style="color: #a78bfa">right</span> AI tool</h1>
  <p>Plain facts and real ratings. No account needed.</p>`);
await page.evaluate('document.fonts.ready');
await page.screenshot({ path: `public${PREVIEW_IMAGE.path}` });
await browser.close();
