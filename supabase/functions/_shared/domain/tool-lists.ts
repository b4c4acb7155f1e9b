// What `list_tools` and `compare_tools` take.

export const MAX_SEARCH_LENGTH = 200;

export const SORTS = [
  'best_match',
  'most_rated',
  'highest_rated',
  'most_popular',
  'most_visited',
  'newest',
] as const;

export const COMPARED = { least: 2, most: 4 };
