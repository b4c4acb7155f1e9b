CREATE TABLE "private"."search_stems" (
  "stem"   text    COLLATE pg_catalog."C" NOT NULL,
  "part"   integer NOT NULL DEFAULT 0,
  "tools"  integer NOT NULL,
  "titled" integer NOT NULL,
  CONSTRAINT "search_stems_pkey" PRIMARY KEY (stem, part)
);

ALTER TABLE "private"."search_stems"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON COLUMN "private"."search_stems"."titled" IS 'The tools that have it in their name or tags.';

COMMENT ON TABLE "private"."search_stems" IS 'A stem''s figures are the sums of its rows. A writer who finds them held by another adds a part of its own instead of waiting, and the next one merges them.';
