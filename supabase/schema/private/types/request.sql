CREATE TYPE "private"."request" AS (
  "text"        text,
  "understood"  jsonb,
  "like_id"     integer,
  "category_id" integer,
  "mentions"    tsquery
);

COMMENT ON TYPE "private"."request" IS '`text` is what is left to search for, or null. A reading in `understood` that asks for a fact has a `filter` and a `value`. `mentions` finds those facts in a tool''s own words.';
