// build/drawer-plugin.ts bundles this apart, with React and the app's components, for Node and the Worker.
import { QueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server.edge';
import { StaticRouter } from 'react-router-dom';
import { App } from '#app/app.tsx';
import { HomePage } from '#app/home-page.tsx';
import { StaticHeading } from '#components/static-page.tsx';
import type { DrawnReply } from '#config/drawn-page.ts';
import { paths } from '#config/paths.ts';
import { siteConfig } from '#config/site.ts';
import { collectionQuery } from '#data/collections/collections.ts';
import { overviewQuery } from '#data/directory/get-overview.ts';
import { compareQuery } from '#data/tools/compare-tools.ts';
import { alternativesQuery } from '#data/tools/get-alternatives.ts';
import { toolQuery } from '#data/tools/get-tool.ts';
import { listToolsQuery } from '#data/tools/list-tools.ts';
import { toListRequest } from '#entities/directory/view.ts';
import { AlternativesPage } from '#features/alternatives/alternatives-page.tsx';
import { CollectionPage } from '#features/collections/collection-page.tsx';
import { ComparePage } from '#features/compare/compare-page.tsx';
import { viewFromAddress } from '#features/directory/view-address.ts';
import { ToolPage } from '#features/tool-detail/tool-page.tsx';
import { ToolIndexPage } from './tool-index-page.tsx';
import type { DrawScreen, Screen } from './types.ts';

const PAGES = {
  home: HomePage,
  category: HomePage,
  tag: HomePage,
  tool: ToolPage,
  alternatives: AlternativesPage,
  collection: CollectionPage,
  compare: ComparePage,
};

/** React swallows a page's error, and leaves this mark in its place. */
const FAILED_PAGE = /<main[^>]*><!--\$!-->/;

const reply = ({ queryKey }: { queryKey: readonly unknown[] }, data: unknown) => ({ key: queryKey, data });
const idsOf = (tools: { id: number }[]) => tools.map(({ id }) => id);

function repliesOf(screen: Screen): DrawnReply[] {
  switch (screen.kind) {
    case 'directory': {
      const { overview, list, category, tag } = screen;
      const request = toListRequest(viewFromAddress({ category, tag }, overview.categories), []);
      return [reply(overviewQuery, overview), reply(listToolsQuery(request), list)];
    }
    case 'tool':
      return [reply(toolQuery(screen.tool.id), screen.tool)];
    case 'alternatives':
      return [reply(alternativesQuery(screen.found.tool.id), screen.found)];
    case 'comparison':
      return [reply(compareQuery(idsOf(screen.tools)), screen.tools)];
    case 'collection':
      return [reply(collectionQuery(screen.collection.slug), screen.collection)];
    default:
      return [];
  }
}

/** Draws a page with the app's own components. Nothing in it waits, so the settings cannot change meanwhile. */
export const drawScreen: DrawScreen = (config, { path, screen }) => {
  Object.assign(siteConfig, { saved: undefined }, config);
  // The canonical address has the ids in rising order, and the columns have not.
  const address = screen.kind === 'comparison' ? paths.compare(idsOf(screen.tools)) : path;
  const History = ({ children }: { children: ReactNode }) => (
    <StaticRouter location={address}>{children}</StaticRouter>
  );
  const replies = repliesOf(screen);
  if (screen.kind === 'index') {
    const page = (
      <History>
        <ToolIndexPage config={config} {...screen} />
      </History>
    );
    return { html: renderToStaticMarkup(page), replies };
  }

  // With no time limit it sets no timer, which would keep each page's data alive.
  const queryClient = new QueryClient({ defaultOptions: { queries: { gcTime: Infinity } } });
  for (const { key, data } of replies) queryClient.setQueryData(key, data);
  const standIn = screen.kind === 'static' && <StaticHeading page={screen.info} />;
  const app = <App queryClient={queryClient} History={History} pages={PAGES} standIn={standIn} />;
  const html = renderToString(app);
  if (standIn || !FAILED_PAGE.test(html)) return { html, address, replies };
  console.error(`The page ${path} could not be drawn, and is left to the app.`);
  return undefined;
};
