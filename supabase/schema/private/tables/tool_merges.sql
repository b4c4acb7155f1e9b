CREATE TABLE "private"."tool_merges" (
  "merged_id" integer NOT NULL,
  "tool_id"   integer NOT NULL,
  "moved"     jsonb   NOT NULL,
  CONSTRAINT "tool_merges_pkey" PRIMARY KEY (merged_id),
  CONSTRAINT "tool_merges_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "private"."tool_merges"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX tool_merges_tool_id_idx ON private.tool_merges USING btree (tool_id);

COMMENT ON COLUMN "private"."tool_merges"."moved" IS 'What was taken over, to give back if the duplicate is restored: its marks, its `categories`, and the `merges` that led to it.';

COMMENT ON TABLE "private"."tool_merges" IS 'It outlives the trash, so that old links and bookmarks keep leading to the tool.';
