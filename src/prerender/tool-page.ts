import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { toolInfo } from '#config/tool-titles.ts';
import { plainFacts, priceHeadline } from '#domain/known-facts.ts';
import { opensDirectly } from '#domain/safety/opens-directly.ts';
import { formatCount, hostOf } from '#lib/format.ts';
import { applicationData } from './application-data.ts';
import { chipLinks } from './list-pages.ts';
import { markup } from './markup.ts';
import { alternativeList, bullets, section, sourcedLines } from './parts.ts';
import { previewOf } from './preview.ts';
import { breadcrumbData } from './structured-data.ts';
import type { AlternativeTool, DescribedTool, Page } from './types.ts';

// The boxes have the sizes of those in features/tool-detail, so that the app's page lands on them.

function rating({ average_rating: average, rating_count: count }: DescribedTool) {
  if (average === 0) return 'Not rated yet';
  return `${average.toFixed(1)} ${count > 0 ? `(${formatCount(count)})` : "Editor's rating"}`;
}

function logo({ logo: source }: DescribedTool) {
  const box = 'size-16 shrink-0 rounded-[24%] bg-raised object-contain ring-1 ring-ink/10 md:size-20';
  // Only the app can replace an outside image that fails.
  return source?.startsWith('/logos/')
    ? markup`<img src="${source}" alt="" class="${box}" />`
    : markup`<div class="${box}"></div>`;
}

/** Any other address is opened through the app's safety check. */
function website({ url, sponsored, safety }: DescribedTool) {
  if (!opensDirectly({ verdict: safety.verdict, securityScore: safety.score })) return hostOf(url);
  const rel = sponsored ? 'sponsored noopener noreferrer' : 'noopener noreferrer';
  return markup`<a href="${url}" rel="${rel}" class="btn btn-primary h-11 w-full">Visit Website</a>`;
}

function hero(tool: DescribedTool) {
  const { headline, note } = priceHeadline(tool);
  const facts = plainFacts(tool).filter(({ text }) => text);
  return markup`
    <div class="panel relative grid grid-cols-1 md:grid-cols-[minmax(0,1fr)_19rem] lg:grid-cols-[minmax(0,1fr)_23rem]">
      <div class="absolute inset-x-3 -top-px h-px bg-brand"></div>
      <div class="p-5 md:p-8">
        <div class="flex items-center gap-4 md:gap-5">
          ${logo(tool)}
          <div class="min-w-0">
            <h1 class="text-2xl font-semibold tracking-tight md:text-4xl">${tool.name}</h1>
            <div class="mt-1.5 flex min-h-6 flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
              ${tool.sponsored && markup`<span class="chip text-gold">Sponsored</span> `}
              <span class="chip">${tool.category}</span> <span><span class="mr-1 inline-block w-[1.1em]">★</span>${rating(tool)}</span>
            </div>
          </div>
        </div>
        <p class="mt-4 min-h-lh max-w-3xl max-md:line-clamp-7 md:mt-5 md:text-lg">${tool.description}</p>
      </div>
      <div class="flex flex-col justify-center gap-4 border-t p-5 md:border-t-0 md:border-l">
        <p class="flex flex-wrap items-baseline justify-between gap-x-3">
          <strong class="text-xl font-semibold tracking-tight">${headline}</strong> <span class="text-sm text-muted">${note}</span>
        </p>
        <div class="h-23 text-muted">${website(tool)}</div>
      </div>
      ${
        facts.length > 0 &&
        markup`
          <dl class="col-span-full flex flex-wrap gap-x-8 gap-y-1.5 border-t px-5 py-3 text-xs md:px-8 md:text-sm">
            ${facts.map(({ label, text }) => markup`<div class="flex gap-2"><dt class="shrink-0 text-muted">${label}</dt><dd>${text}</dd></div>`)}
          </dl>`
      }
    </div>`;
}

export const categoryTrail = ({ category, category_slug: slug }: DescribedTool) =>
  slug ? [{ title: category, path: paths.category(slug) }] : [];

function furtherLinks(tool: DescribedTool) {
  const links = [
    ...categoryTrail(tool).map(({ path, title }) => [path, title] as const),
    ...tool.other_categories.map(({ slug, name }) => [paths.category(slug), name] as const),
    ...tool.tags.map((tag) => [paths.tag(tag), tag] as const),
  ];
  return links.length > 0 && chipLinks(links);
}

const body = (tool: DescribedTool, related: AlternativeTool[], hasScreenshot: boolean) => markup`
  <div class="page pb-20">
    <p class="truncate py-3 text-sm leading-8 text-right text-muted md:py-4">
      <a href="${paths.home}" class="hover:text-ink">Home</a> / ${tool.category} / ${tool.name}
    </p>
    ${hero(tool)}
    <div class="mt-6 space-y-10 md:mt-8 lg:mr-104">
      ${section(`What is ${tool.name}?`, tool.detailed_description)}
      ${hasScreenshot && markup`<div class="aspect-video rounded-box border bg-raised"></div>`}
      ${section('Pricing', tool.pricing)}
      ${section('Facts and their sources', bullets(sourcedLines(tool)))}
      ${section('Use Cases', bullets(tool.use_cases))}
      ${section('Key Features', bullets(tool.key_features))}
      ${section('Pros', bullets(tool.pros))}
      ${section('Cons', bullets(tool.cons))}
      ${section(
        `Alternatives to ${tool.name}`,
        related.length > 0 &&
          markup`${alternativeList(tool, related)}<a href="${paths.alternatives(tool.id)}" class="btn mt-3">All alternatives</a>`,
      )}
      ${section('Company', tool.company)}
      ${section('Categories and keywords', furtherLinks(tool))}
    </div>
  </div>`;

export function toolPage(site: Site, tool: DescribedTool, related: AlternativeTool[]): Page {
  const info = toolInfo(tool);
  return {
    ...info,
    preview: previewOf(site, tool),
    data: [
      applicationData(site, tool),
      breadcrumbData(site, [...categoryTrail(tool), { title: tool.name, path: info.path }]),
    ],
    body: body(tool, related, Boolean(site.offline ? tool.image?.startsWith('/') : tool.image)),
  };
}
