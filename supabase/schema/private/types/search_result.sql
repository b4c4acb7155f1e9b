CREATE TYPE "private"."search_result" AS (
  "ids"         integer[],
  "text"        text,
  "terms"       private.search_term[],
  "capped"      boolean,
  "corrected"   text,
  "partial"     boolean,
  "patterns"    text[],
  "characters"  text[],
  "query"       tsquery,
  "close_count" integer
);
