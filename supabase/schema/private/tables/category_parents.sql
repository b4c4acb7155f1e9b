CREATE TABLE "private"."category_parents" (
  "category_id" integer NOT NULL,
  "parent_id"   integer NOT NULL,
  CONSTRAINT "category_parents_pkey" PRIMARY KEY (category_id),
  CONSTRAINT "category_parents_category_id_fkey" FOREIGN KEY (category_id) REFERENCES public.categories(id) ON DELETE CASCADE,
  CONSTRAINT "category_parents_parent_id_fkey" FOREIGN KEY (parent_id) REFERENCES public.categories(id) ON DELETE CASCADE
);

ALTER TABLE "private"."category_parents"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX category_parents_parent_id_idx ON private.category_parents USING btree (parent_id);

CREATE TRIGGER follow_deleted
  AFTER DELETE ON private.category_parents REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT
  EXECUTE FUNCTION private.follow_parents();

CREATE TRIGGER follow_inserted
  AFTER INSERT ON private.category_parents REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT
  EXECUTE FUNCTION private.follow_parents();

CREATE TRIGGER follow_updated
  AFTER UPDATE ON private.category_parents REFERENCING OLD TABLE AS former NEW TABLE AS changed
  FOR EACH STATEMENT
  EXECUTE FUNCTION private.follow_parents();

COMMENT ON TABLE "private"."category_parents" IS 'A table of its own, since backups and the trash cannot order rows that refer to their own table.';
