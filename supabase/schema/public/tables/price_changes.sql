CREATE TABLE "public"."price_changes" (
  "tool_id"    integer NOT NULL,
  "day"        date    NOT NULL,
  "from_price" jsonb   NOT NULL,
  "to_price"   jsonb   NOT NULL,
  CONSTRAINT "price_changes_pkey" PRIMARY KEY (tool_id, day),
  CONSTRAINT "price_changes_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "public"."price_changes"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON TABLE "public"."price_changes" IS 'One row a day, so that a slip which is put right, or undone, leaves none.';

REVOKE ALL ON TABLE "public"."price_changes" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."price_changes" TO "service_role";

REVOKE ALL ON TABLE "public"."price_changes" FROM "anon", "authenticated";
