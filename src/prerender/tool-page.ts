import { toolInfo } from '#config/page-titles.ts';
import { paths } from '#config/paths.ts';
import type { SiteConfig } from '#config/site-config.ts';
import { opensDirectly } from '#domain/safety/opens-directly.ts';
import { PRICING_LABELS } from '#domain/tool-fields.ts';
import { formatCount, hostOf } from '#lib/format.ts';
import { markup, type Markup } from './markup.ts';
import { breadcrumbData, toolData } from './structured-data.ts';
import type { DescribedTool, Page } from './types.ts';

// The boxes have the sizes of those in features/tool-detail, so that the app's page lands on them.

const categoryLink = ({ category, category_slug: slug }: DescribedTool) =>
  slug ? markup`<a href="${paths.category(slug)}" class="hover:text-ink">${category}</a>` : category;

function rating({ average_rating: average, rating_count: count }: DescribedTool) {
  if (average === 0) return 'Not rated yet';
  return `${average.toFixed(1)} ${count > 0 ? `(${formatCount(count)})` : "Editor's rating"}`;
}

function logo({ logo: source }: DescribedTool) {
  const box = 'size-16 shrink-0 rounded-[24%] bg-raised object-contain ring-1 ring-white/10 md:size-20';
  // Only the app can replace an outside image that fails.
  return source?.startsWith('/logos/')
    ? markup`<img src="${source}" alt="" class="${box}" />`
    : markup`<div class="${box}"></div>`;
}

const hero = (tool: DescribedTool) => markup`
  <div class="panel relative">
    <div class="absolute inset-x-3 -top-px h-px bg-brand"></div>
    <div class="flex flex-col gap-5 p-5 md:flex-row md:items-start md:justify-between md:gap-10 md:p-8">
      <div class="min-w-0">
        <div class="flex items-center gap-4 md:gap-5">
          ${logo(tool)}
          <div class="min-w-0">
            <h1 class="text-2xl font-semibold tracking-tight md:text-4xl">${tool.name}</h1>
            <div class="mt-2 flex flex-wrap gap-1.5">
              ${tool.sponsored && markup`<span class="chip text-gold">Sponsored</span> `}
              <span class="chip">${tool.category}</span>
              ${tool.other_categories.map(({ name, slug }) => markup` <a href="${paths.category(slug)}" class="chip">${name}</a>`)}
              ${tool.pricing_model && markup` <span class="chip">${PRICING_LABELS[tool.pricing_model]}</span>`}
            </div>
          </div>
        </div>
        ${tool.description && markup`<p class="mt-5 max-w-3xl md:text-lg">${tool.description}</p>`}
      </div>
      <div class="h-10 shrink-0 rounded-box bg-raised md:w-64 noscript:hidden"></div>
    </div>
    <div class="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 border-t px-5 py-3 text-sm md:px-8">
      <p class="text-muted"><span class="mr-1 inline-block w-[1.1em]">★</span>${rating(tool)}</p>
      <div class="h-8 w-50"></div>
    </div>
  </div>`;

const figure = (label: string, value: string) => markup`
  <div class="panel p-3 md:p-4">
    <dt class="text-xs text-muted">${label}</dt>
    <dd class="mt-1 text-xl font-semibold tabular-nums">${value}</dd>
  </div>`;

const section = (title: string, content: Markup | string | null) =>
  content &&
  markup`
    <section>
      <h2 class="mb-3 text-xl font-semibold tracking-tight">${title}</h2>
      <div class="leading-relaxed whitespace-pre-line text-muted">${content}</div>
    </section>`;

const bullets = (items: string[]) =>
  items.length === 0
    ? null
    : markup`
      <ul class="list-disc space-y-2 pl-6.5 marker:text-accent">
        ${items.map((item) => markup`<li>${item}</li>`)}
      </ul>`;

/** Any other address is opened through the app's safety check. */
function website({ url, sponsored, safety }: DescribedTool) {
  if (!opensDirectly({ verdict: safety.verdict, securityScore: safety.score })) return hostOf(url);
  const rel = sponsored ? 'sponsored noopener noreferrer' : 'noopener noreferrer';
  return markup`<a href="${url}" rel="${rel}" class="link">${hostOf(url)}</a>`;
}

const fact = (label: string, value: Markup | string | null) =>
  value &&
  markup`
    <div class="flex justify-between gap-4">
      <dt class="shrink-0 text-muted">${label}</dt><dd class="min-w-0 text-right">${value}</dd>
    </div>`;

const body = (tool: DescribedTool, hasScreenshot: boolean) => markup`
  <div class="page pb-20">
    <p class="truncate py-3 text-sm leading-8 text-right text-muted md:py-4">
      <a href="${paths.home}" class="hover:text-ink">Home</a> / ${categoryLink(tool)} / ${tool.name}
    </p>
    ${hero(tool)}
    <div class="mt-6 grid grid-cols-1 gap-8 md:mt-8 lg:grid-cols-[minmax(0,1fr)_23rem] lg:gap-12">
      <div class="space-y-10">
        <dl class="grid grid-cols-3 gap-3">
          ${figure('Page Views', formatCount(tool.views))}
          ${figure('Tool Clicks', formatCount(tool.click_count))}
          ${figure('Click Rate', tool.views > 0 ? `${Math.round((tool.click_count / tool.views) * 100)}%` : '–')}
        </dl>
        ${hasScreenshot && markup`<div class="aspect-video rounded-box border bg-raised"></div>`}
        ${section(`What is ${tool.name}?`, tool.detailed_description)}
        <div class="grid grid-cols-1 gap-10 empty:hidden md:grid-cols-2">
          ${section('Key Features', bullets(tool.key_features))}
          ${section('Use Cases', bullets(tool.use_cases))}
          ${section('Pros', bullets(tool.pros))}
          ${section('Cons', bullets(tool.cons))}
        </div>
        ${section('Pricing', tool.pricing)}
      </div>
      <dl class="panel space-y-2.5 self-start p-5 text-sm">
        ${fact('Website', website(tool))}
        ${fact('Company', tool.company)}
        ${fact('Category', categoryLink(tool))}
        ${fact('Keywords', tool.tags.join(', '))}
      </dl>
    </div>
  </div>`;

export function toolPage(site: SiteConfig, tool: DescribedTool): Page {
  const info = toolInfo(tool);
  const category = tool.category_slug
    ? [{ title: tool.category, path: paths.category(tool.category_slug) }]
    : [];
  return {
    ...info,
    data: [toolData(site, tool), breadcrumbData(site, [...category, { title: tool.name, path: info.path }])],
    body: body(tool, Boolean(site.offline ? tool.image?.startsWith('/') : tool.image)),
  };
}
