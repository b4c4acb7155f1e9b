CREATE TABLE "private"."merged_tools" (
  "category_id"   integer                  NOT NULL,
  "tool_id"       integer                  NOT NULL,
  "category_name" text                     NOT NULL,
  "into_id"       integer                  NOT NULL,
  "merged_at"     timestamp with time zone NOT NULL DEFAULT now(),
  "was_main"      boolean                  NOT NULL DEFAULT true,
  "had_both"      boolean                  NOT NULL DEFAULT false,
  CONSTRAINT "merged_tools_pkey" PRIMARY KEY (category_id, tool_id)
);

ALTER TABLE "private"."merged_tools"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX merged_tools_merged_at_idx ON private.merged_tools USING btree (merged_at);

CREATE INDEX merged_tools_tool_id_idx ON private.merged_tools USING btree (tool_id);

COMMENT ON COLUMN "private"."merged_tools"."had_both" IS 'The tool was in into_id already, and stays there after an undo.';

COMMENT ON TABLE "private"."merged_tools" IS 'What a merge moved, for its undo. No foreign keys, since the category is in the trash.';
