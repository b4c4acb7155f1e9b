import type { DecidingFacts } from '#domain/known-facts.ts';
import type { ToolSummary } from '../tools/types.ts';

export type PickedTool = ToolSummary & DecidingFacts & { note: string };

export interface Collection {
  slug: string;
  title: string;
  introduction: string;
  updated_at: string;
  tools: PickedTool[];
}

export interface CollectionSummary extends Pick<Collection, 'slug' | 'title' | 'updated_at'> {
  tool_count: number;
  /** Of the tool that was asked about. */
  rank: number | null;
  first_tools: Pick<ToolSummary, 'name' | 'url' | 'logo'>[];
}
