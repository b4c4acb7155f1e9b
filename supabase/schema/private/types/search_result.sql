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

COMMENT ON TYPE "private"."search_result" IS '`ids` are in the order of Best Match, and the first `close_count` are more than weak partial matches. `capped`: more tools have every word. Such a document is like all `patterns` and has these `characters`, or answers `query`. `corrected` was searched for in place of a slip. `partial`: no tool has every word.';
