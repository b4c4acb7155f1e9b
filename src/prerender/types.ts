import type { PageInfo } from '#config/page-titles.ts';
import type { StoredSafety } from '#domain/safety/tool-check.ts';
import type { FileValues } from '#domain/tool-file.ts';
import type { Markup } from './markup.ts';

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

/** What a page shows of `private.tool_detail`. */
export interface DescribedTool
  extends ListedTool, Omit<FileValues, 'category' | 'other_categories' | 'rating'> {
  category_slug: string | null;
  other_categories: Pick<ListedCategory, 'name' | 'slug'>[];
  average_rating: number;
  rating_count: number;
  views: number;
  click_count: number;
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

export interface Page extends PageInfo {
  path: string;
  /** A schema.org graph. */
  data: object[];
  body: Markup;
  /** The app has no route for it, so it is sent without the app. */
  standalone?: boolean;
}
