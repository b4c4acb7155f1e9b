CREATE TABLE "private"."tool_texts" (
  "tool_id" integer NOT NULL,
  "lowered" bytea   NOT NULL,
  CONSTRAINT "tool_texts_pkey" PRIMARY KEY (tool_id)
);

ALTER TABLE "private"."tool_texts"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON COLUMN "private"."tool_texts"."lowered" IS 'In UTF-8. A search in text would also count the characters before each match.';

COMMENT ON TABLE "private"."tool_texts" IS 'What the admin''s search reads, of every tool. Reading the wide rows of public.tools and lowering them takes several times as long.';
