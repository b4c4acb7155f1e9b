CREATE TABLE "public"."sponsor_daily_stats" (
  "day"         date    NOT NULL,
  "tool_id"     integer NOT NULL,
  "impressions" integer NOT NULL DEFAULT 0,
  "clicks"      integer NOT NULL DEFAULT 0,
  "is_booked"   boolean NOT NULL DEFAULT false,
  CONSTRAINT "sponsor_daily_stats_clicks_check" CHECK ((clicks >= 0)),
  CONSTRAINT "sponsor_daily_stats_impressions_check" CHECK ((impressions >= 0)),
  CONSTRAINT "sponsor_daily_stats_pkey" PRIMARY KEY (day, tool_id),
  CONSTRAINT "sponsor_daily_stats_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "public"."sponsor_daily_stats"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX sponsor_daily_stats_tool_id_idx ON public.sponsor_daily_stats USING btree (tool_id);

CREATE TRIGGER follow_figures
  AFTER INSERT OR DELETE OR UPDATE ON public.sponsor_daily_stats
  FOR EACH ROW
  WHEN ((pg_trigger_depth() = 0))
  EXECUTE FUNCTION private.follow_figures();

COMMENT ON COLUMN "public"."sponsor_daily_stats"."is_booked" IS 'Whether a booking has these figures too. Rows of an older backup or trash have not, and are booked as they come back.';

REVOKE ALL ON TABLE "public"."sponsor_daily_stats" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."sponsor_daily_stats" TO "service_role";

REVOKE ALL ON TABLE "public"."sponsor_daily_stats" FROM "anon", "authenticated";
