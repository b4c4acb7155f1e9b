CREATE TYPE "private"."listing" AS (
  "found"           private.search_result,
  "category_id"     integer,
  "ids"             integer[],
  "filters"         jsonb,
  "has_tag"         boolean,
  "facets"          text[],
  "sort"            text,
  "request"         private.request,
  "with_unknown"    boolean,
  "is_unknown_part" boolean
);

COMMENT ON TYPE "private"."listing" IS 'A request of list_tools. found.ids is null if there is no search. `ids` is a visitor''s own list. `filters` has the value asked for, by the filter''s name. `facets` stands for the category and the tag.';
