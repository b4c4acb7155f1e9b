CREATE TYPE "private"."search_term" AS (
  "word"     text,
  "own"      tsquery,
  "any_form" tsquery,
  "forms"    integer,
  "in_order" tsquery,
  "weight"   real,
  "pattern"  text,
  "tools"    integer,
  "is_task"  boolean,
  "is_topic" boolean
);

COMMENT ON TYPE "private"."search_term" IS 'A word to rank by. `own` is its stem; `any_form` adds synonyms and other spellings, which makes `forms` stems. `pattern` finds what has no stem, such as "c++". `in_order` is this word after the one before it. `tools` is about how many have it. `is_task` is false for words about the asker, and `is_topic` says that tools are named or tagged with it.';
