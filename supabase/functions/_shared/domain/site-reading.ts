import type { Price } from './price.ts';

/** Sites read in one call of a function, which has two seconds of CPU. */
export const SITE_BATCH_SIZE = 5;
/** For all the pages of one site, and then for the model. */
export const READING_TIMEOUTS_MS = { site: 30_000, model: 60_000 };

/** What can be proposed for a tool. `private.subject_value` gives each in this shape. */
export interface SubjectValues {
  name: string;
  description: string;
  category: number;
  logo: string;
  image: string;
  key_features: string[];
  starting_price: Price;
  free_plan: { has: boolean; limits?: string | null };
  trains_on_data: boolean;
  gdpr: boolean;
  soc2: boolean;
  hipaa: boolean;
}
export type Subject = keyof SubjectValues;

export interface SiteResult {
  id: number;
  name: string;
  url: string;
  /** How many of its proposals are open now. */
  proposals: number;
  /** Why the site, or a page of it, could not be read. */
  problem?: string;
  modelProblem?: string;
}
