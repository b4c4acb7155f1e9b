import type { DrawnReply } from '#config/drawn-page.ts';
import type { PageInfo } from '#config/page-titles.ts';
import type { SiteConfig } from '#config/site-config.ts';
import type { StaticPageInfo } from '#config/static-pages.ts';
import type { Collection } from '#data/collections/types.ts';
import type { Overview } from '#data/directory/get-overview.ts';
import type { ComparedTool } from '#data/tools/compare-tools.ts';
import type { Alternatives } from '#data/tools/get-alternatives.ts';
import type { ToolDetail, ToolList } from '#data/tools/types.ts';

export interface IndexedTool {
  id: number;
  name: string;
  description: string;
}

export interface ListedTool extends IndexedTool {
  excerpt: string | null;
  category: string;
  created_at: string;
}

export interface DirectorySummary {
  tool_count: number;
  /** Those that list a tool. */
  categories: { name: string; slug: string; tool_count: number }[];
}

export interface ToolIndex {
  info: StaticPageInfo;
  tools: IndexedTool[];
  /** Under a heading each. */
  links: Record<string, { path: string; text: string }[]>;
}

/** What a page is drawn from: the replies that the app would have asked for. */
export type Screen =
  | { kind: 'directory'; overview: Overview; list: ToolList; category?: string; tag?: string }
  | { kind: 'tool'; tool: ToolDetail }
  | { kind: 'alternatives'; found: Alternatives }
  | { kind: 'comparison'; tools: ComparedTool[] }
  | { kind: 'collection'; collection: Collection }
  /** Only its heading: the rest needs a form or Markdown. */
  | { kind: 'static'; info: StaticPageInfo }
  /** The app has no route for it, so it is sent without the app. */
  | ({ kind: 'index' } & ToolIndex);

/** `address` is what the app takes the HTML over at. A page that stands alone has none. Undefined if it fails. */
export type DrawScreen = (
  config: SiteConfig,
  page: Page,
) => { html: string; address?: string; replies: DrawnReply[] } | undefined;

/** The picture of a shared link. */
export interface Preview {
  url: string;
  alt: string;
  isLarge: boolean;
}

export interface Page extends PageInfo {
  path: string;
  /** A schema.org graph. */
  data: object[];
  screen: Screen;
  /** Without one, the site's. */
  preview?: Preview;
}
