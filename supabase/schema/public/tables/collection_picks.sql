CREATE TABLE "public"."collection_picks" (
  "collection_id" integer  NOT NULL,
  "tool_id"       integer  NOT NULL,
  "place"         smallint NOT NULL,
  "note"          text     NOT NULL DEFAULT ''::text,
  CONSTRAINT "collection_picks_note_check" CHECK ((char_length(note) <= 500)),
  CONSTRAINT "collection_picks_pkey" PRIMARY KEY (collection_id, tool_id),
  CONSTRAINT "collection_picks_collection_id_fkey" FOREIGN KEY (collection_id) REFERENCES public.collections(id) ON DELETE CASCADE,
  CONSTRAINT "collection_picks_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "public"."collection_picks"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX collection_picks_tool_id_idx ON public.collection_picks USING btree (tool_id);

COMMENT ON COLUMN "public"."collection_picks"."place" IS 'Two can be equal, once a pick has come back from the trash.';

REVOKE ALL ON TABLE "public"."collection_picks" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."collection_picks" TO "service_role";

REVOKE ALL ON TABLE "public"."collection_picks" FROM "anon", "authenticated";
