CREATE TABLE "private"."tool_texts" (
  "tool_id" integer NOT NULL,
  "lowered" text    NOT NULL,
  CONSTRAINT "tool_texts_pkey" PRIMARY KEY (tool_id)
);

ALTER TABLE "private"."tool_texts"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON TABLE "private"."tool_texts" IS 'What the admin''s search reads, of every tool. Reading the wide rows of public.tools and lowering them takes several times as long.';
