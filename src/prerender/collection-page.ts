import { collectionInfo, FEWEST_TO_INDEX } from '#config/page-titles.ts';
import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { summaryOf } from '#config/tool-titles.ts';
import { priceLine } from '#domain/known-facts.ts';
import { plural } from '#lib/format.ts';
import { markup } from './markup.ts';
import { breadcrumbData, collectionData } from './structured-data.ts';
import type { Page, WrittenCollection } from './types.ts';

const pick = (tool: WrittenCollection['tools'][number], index: number) => markup`
  <li class="panel space-y-3 p-4 md:p-6">
    <h2 class="text-lg font-semibold">
      ${index + 1}. <a href="${paths.tool(tool)}" class="link">${tool.name}</a>
      ${tool.sponsored && markup` <span class="chip text-gold">Sponsored</span>`}
    </h2>
    ${tool.note && markup`<p class="border-l-2 border-accent/60 pl-3 wrap-anywhere whitespace-pre-line">${tool.note}</p>`}
    <p class="text-sm text-muted">${summaryOf(tool)}</p>
    <p class="text-sm">${priceLine(tool)}</p>
  </li>`;

/** Its heading has the sizes of the one in features/collections, so that the app's page lands on it. */
export function collectionPage(site: Site, collection: WrittenCollection): Page {
  const { title, introduction, tools } = collection;
  const info = collectionInfo(collection);
  return {
    ...info,
    noIndex: tools.length < FEWEST_TO_INDEX,
    data: [collectionData(site, info, tools), breadcrumbData(site, [info])],
    body: markup`
      <div class="page max-w-5xl pt-8 pb-24 md:pt-14">
        <p class="text-sm text-muted"><span class="font-medium text-accent">Collection</span> · ${plural(tools.length, 'tool')}</p>
        <h1 class="mt-2 text-3xl font-semibold tracking-tighter text-balance wrap-anywhere md:text-5xl">${title}</h1>
        ${introduction && markup`<p class="mt-3 max-w-3xl wrap-anywhere whitespace-pre-line text-muted md:mt-4 md:text-lg">${introduction}</p>`}
        <ol class="mt-23 space-y-3 md:mt-25 md:space-y-4">${tools.map(pick)}</ol>
      </div>`,
  };
}
