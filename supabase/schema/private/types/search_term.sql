CREATE TYPE "private"."search_term" AS (
  "word"           text,
  "own"            tsquery,
  "any_form"       tsquery,
  "forms"          integer,
  "in_order"       tsquery,
  "weight"         real,
  "pattern"        text,
  "tools"          integer,
  "is_task"        boolean,
  "is_topic"       boolean,
  "one_word_forms" tsquery
);

COMMENT ON TYPE "private"."search_term" IS 'A word to rank by. `own` is its stem; `any_form` adds synonyms and other spellings, and `forms` of those are the `one_word_forms`. `pattern` finds what has no stem, such as "c++". `in_order` is this word after the one before it. `tools` is about how many have it. `is_task` is false for words about the asker, and `is_topic` says that tools are named or tagged with it.';
