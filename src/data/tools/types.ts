import type { DecidingFacts } from '#domain/known-facts.ts';
import type { LinkWarning } from '#domain/link-health.ts';
import type { Price } from '#domain/price.ts';
import type { StoredSafety } from '#domain/safety/tool-check.ts';
import type { FactChecks } from '#domain/sourced-facts.ts';
import type { FieldWith, ToolValues } from '#domain/tool-fields.ts';
import type { FilterName } from '#domain/tool-filters.ts';
import { SORTS } from '#domain/tool-lists.ts';
import type { Paged } from '#lib/paged.ts';

export { SORTS };
export type Sort = (typeof SORTS)[number];

export const TRENDING_PERIODS = ['week', 'month', 'all'] as const;
export type TrendingPeriod = (typeof TRENDING_PERIODS)[number];

export interface ToolCounts {
  views: number;
  click_count: number;
  bookmark_count: number;
}

export type NamedTool = Pick<ToolSummary, 'id' | 'name'>;

type CardField =
  | 'name'
  | 'url'
  | 'logo'
  | 'description'
  | 'category_id'
  | 'tags'
  | 'pricing_model'
  | 'featured';

/** What `private.tool_card` builds. */
export interface ToolSummary extends ToolCounts, Pick<ToolValues, CardField> {
  id: number;
  /** The first 150 characters of the detailed description. */
  excerpt: string | null;
  category: string;
  /** The starting price, unless its source has stopped confirming it. */
  price: Price | null;
  /** The stated fact, or else what the pricing model implies. */
  has_free_plan: boolean | null;
  /** The visitors' mean; with no ratings, the editor's rating or 0. */
  average_rating: number;
  rating_count: number;
  /** Whether this place in this list was paid for. */
  sponsored: boolean;
  /** Present only while it has passed a safety check of its own. */
  affiliate_url?: string;
  safety: StoredSafety;
  created_at: string;
}

/** What `private.cards_with_facts` builds. */
export type Alternative = ToolSummary & DecidingFacts;

/** What `get_tool` returns. */
export interface ToolDetail
  extends
    ToolSummary,
    Omit<ToolValues, FieldWith<{ isSponsorship: true }> | 'rating' | 'is_draft' | 'publish_on'> {
  fact_checks: FactChecks;
  price_limits: string[];
  /** The newest first. Missing from a copy that an older release has stored. */
  price_changes?: { day: string; from: Price; to: Price }[];
  rating_spread: number[];
  category_slug: string | null;
  /** Missing from a copy that an older release has stored. */
  other_categories?: { name: string; slug: string }[];
  listed: boolean;
  discontinued_at: string | null;
  updated_at: string;
  related: Alternative[];
  /** Null until the link has been checked. */
  link: { checked_at: string; problem: LinkWarning | null } | null;
  replacements: ToolSummary[];
}

/** Each is `p_<name>` to `list_tools`, and `?<name>=` in a shared link. */
export type Filters = Partial<Record<FilterName, string | true>> & { tag?: string };

export interface ListRequest {
  search: string;
  /** 0 is every category. */
  categoryId: number;
  sort: Sort;
  page: number;
  filters?: Filters;
  /** Only these tools. */
  ids?: number[];
  /** The keys of the readings that the visitor removed. */
  ignore?: string[];
  /** Refuses any spelling correction. */
  exact?: boolean;
  /** Appends the tools for which a filter's fact is unknown. */
  withUnknown?: boolean;
}

/** Something that the server read in a search. */
interface Reading {
  key: string;
  kind:
    | 'like'
    | 'free'
    | 'open_source'
    | 'platform'
    | 'api'
    | 'price'
    | 'compliance'
    | 'privacy'
    | 'category';
  label: string;
  /** Of the tool or the category. */
  id?: number;
  filter?: FilterName;
  /** The filter's value, the tool's name or the category's slug. */
  value: string;
}

export interface FoundTool extends ToolSummary {
  /** In a search: a few words on why it fits. */
  why?: string;
  /** The labels of the facts that were asked for and are not known of it. */
  unknown?: string[];
}

export interface ToolList extends Paged {
  tools: FoundTool[];
  understood?: Reading[];
  /** How many tools `withUnknown` adds. */
  unknown_count?: number;
  /** Of the category that was asked for. */
  introduction?: string;
  /** What was searched for in place of a slip. */
  corrected?: string;
  /** The offline copy answered, which only looks for words. */
  limited?: true;
  /** More than `total` tools match. */
  capped?: true;
  /** No tool has every word of the search. */
  partial?: true;
}
