CREATE TABLE "private"."search_documents" (
  "tool_id"  integer  NOT NULL,
  "name_key" text     COLLATE pg_catalog."C" NOT NULL,
  "literal"  text     NOT NULL,
  "facets"   text[]   NOT NULL,
  "words"    tsvector NOT NULL,
  CONSTRAINT "search_documents_pkey" PRIMARY KEY (tool_id)
);

ALTER TABLE "private"."search_documents"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX search_documents_name_key_idx ON private.search_documents USING btree (name_key);

CREATE INDEX search_facets_idx ON private.search_documents USING gin (facets);

CREATE INDEX search_literal_idx ON private.search_documents USING gin (literal extensions.gin_trgm_ops);

CREATE INDEX search_sample_64_idx ON private.search_documents USING gin (words, facets)
  WITH (fastupdate=off)
  WHERE ((tool_id % 64) = 0);

CREATE INDEX search_sample_8_idx ON private.search_documents USING gin (words, facets)
  WITH (fastupdate=off)
  WHERE ((tool_id % 8) = 0);

CREATE INDEX search_words_idx ON private.search_documents USING gin (words);

COMMENT ON COLUMN "private"."search_documents"."facets" IS 'Filters, the name''s stems, the rare characters of `literal`, and ''wide'' if any is outside ASCII.';

COMMENT ON COLUMN "private"."search_documents"."literal" IS 'Name, tags and description, each ended by chr(1); tags are parted by chr(2). No query holds either.';

COMMENT ON COLUMN "private"."search_documents"."name_key" IS 'The name without spaces or punctuation.';
