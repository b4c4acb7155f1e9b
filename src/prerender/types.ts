import type { PageInfo } from '#config/page-titles.ts';
import type { DecidingFacts } from '#domain/known-facts.ts';
import type { Price } from '#domain/price.ts';
import type { StoredSafety } from '#domain/safety/tool-check.ts';
import type { FactChecks } from '#domain/sourced-facts.ts';
import type { FileValues } from '#domain/tool-file.ts';
import type { Markup } from './markup.ts';

export interface IndexedTool {
  id: number;
  name: string;
  description: string;
  /** Whether its place in this list was paid for. */
  sponsored?: boolean;
}

export interface ListedTool extends IndexedTool {
  excerpt: string | null;
  category: string;
  created_at: string;
}

export type AlternativeTool = ListedTool & DecidingFacts;

/** What a page shows of `private.tool_detail`. */
export interface DescribedTool
  extends ListedTool, Omit<FileValues, 'category' | 'other_categories' | 'rating'> {
  category_slug: string | null;
  other_categories: Pick<ListedCategory, 'name' | 'slug'>[];
  average_rating: number;
  rating_count: number;
  price: Price | null;
  has_free_plan: boolean | null;
  fact_checks: FactChecks;
  listed: boolean;
  sponsored: boolean;
  safety: StoredSafety;
  updated_at: string;
}

export interface ListedCategory {
  name: string;
  slug: string;
  /** Its parent's slug. */
  parent?: string;
  tool_count: number;
}

export interface DirectorySummary {
  tool_count: number;
  /** Of the category that was asked for. */
  introduction: string | null;
  /** Those that list a tool, and the one that was asked for. */
  categories: ListedCategory[];
  tools: IndexedTool[];
}

export interface ListedCollection {
  slug: string;
  title: string;
  updated_at: string;
  tool_count: number;
}

export interface WrittenCollection extends Omit<ListedCollection, 'tool_count'> {
  introduction: string;
  tools: (AlternativeTool & { note: string })[];
}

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
  body: Markup;
  /** Without one, the site's. */
  preview?: Preview;
  /** The app has no route for it, so it is sent without the app. */
  standalone?: boolean;
}
