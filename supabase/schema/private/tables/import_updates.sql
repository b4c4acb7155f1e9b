CREATE TABLE "private"."import_updates" (
  "import_id" integer NOT NULL,
  "tool_id"   integer NOT NULL,
  "version"   text    NOT NULL,
  "before"    jsonb   NOT NULL,
  "after"     jsonb   NOT NULL,
  CONSTRAINT "import_updates_pkey" PRIMARY KEY (import_id, tool_id),
  CONSTRAINT "import_updates_import_id_fkey" FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE,
  CONSTRAINT "import_updates_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "private"."import_updates"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX import_updates_tool_id_idx ON private.import_updates USING btree (tool_id);

COMMENT ON TABLE "private"."import_updates" IS 'The changed parts of a tool''s private.tool_state, and the version that the update started from.';
