import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { isDirectoryPath, paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { markSource } from '#lib/site-mark.ts';
import { markup } from './markup.ts';
import type { Page } from './types.ts';

const LINKS = [
  ...Object.values(STATIC_PAGES),
  { path: CRAWLER_PATHS.toolIndex(1), title: 'All tools' },
  { path: CRAWLER_PATHS.feed, title: 'Feed of new tools' },
];

const DEMO_NOTICE = markup`
  <p class="border-b bg-raised px-4 py-1.5 text-center text-xs text-muted">
    <strong class="text-ink">Demo.</strong> The sponsors, ratings and activity here are fictional.
  </p>`;

/** The public layout at its real sizes. It hides the app beside it until `PageMeta` removes it. */
export const frame = (site: Site, { path, body }: Page) => markup`
  <div data-prerendered class="relative isolate [&+#root]:hidden">
    <div class="night-glow absolute inset-x-0 top-0 -z-10 h-120"></div>
    ${!isDirectoryPath(path) && markup`<div class="starry absolute inset-0 -z-10"></div>`}
    ${site.demo && DEMO_NOTICE}
    <header class="border-b border-ink/5 bg-night/60">
      <div class="page flex h-14 items-center">
        <a href="${paths.home}" class="flex items-center gap-2.5 text-lg font-semibold tracking-tight">
          <img src="${markSource(site)}" alt="" class="size-7 object-contain" />${site.name}
        </a>
      </div>
    </header>
    <main class="min-h-dvh">${body}</main>
    <footer class="page flex flex-wrap justify-center gap-x-6 gap-y-3 py-8 text-sm text-muted">
      ${LINKS.map((link) => markup`<a href="${link.path}" class="hover:text-ink">${link.title}</a> `)}
    </footer>
  </div>`;
