CREATE TABLE "public"."traffic_daily_stats" (
  "kind"  text    NOT NULL,
  "day"   date    NOT NULL,
  "name"  text    NOT NULL,
  "count" integer NOT NULL,
  CONSTRAINT "traffic_daily_stats_count_check" CHECK ((count > 0)),
  CONSTRAINT "traffic_daily_stats_kind_check" CHECK ((kind = ANY (ARRAY['page'::text, 'referrer'::text]))),
  CONSTRAINT "traffic_daily_stats_name_check" CHECK (((char_length(name) >= 1) AND (char_length(name) <= 253))),
  CONSTRAINT "traffic_daily_stats_pkey" PRIMARY KEY (kind, day, name)
);

ALTER TABLE "public"."traffic_daily_stats"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX traffic_daily_stats_day_idx ON public.traffic_daily_stats USING btree (day);

COMMENT ON COLUMN "public"."traffic_daily_stats"."name" IS 'A page''s path, or a referring site''s host.';

REVOKE ALL ON TABLE "public"."traffic_daily_stats" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."traffic_daily_stats" TO "service_role";

REVOKE ALL ON TABLE "public"."traffic_daily_stats" FROM "anon", "authenticated";
