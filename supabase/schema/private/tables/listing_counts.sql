CREATE TABLE "private"."listing_counts" (
  "category_id" integer NOT NULL,
  "total"       integer NOT NULL,
  "by_facts"    jsonb   NOT NULL DEFAULT '{}'::jsonb,
  "is_main"     boolean NOT NULL DEFAULT true,
  CONSTRAINT "listing_counts_pkey" PRIMARY KEY (category_id, is_main)
);

ALTER TABLE "private"."listing_counts"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON COLUMN "private"."listing_counts"."by_facts" IS 'The same tools, by their fact_bits.';

COMMENT ON COLUMN "private"."listing_counts"."is_main" IS 'Each tool is in one main row. A category''s other row has the tools that it lists as a further category or through a child.';

COMMENT ON TABLE "private"."listing_counts" IS 'Listed tools per category (0 holds those with none), so that no page has to count rows.';
