CREATE TABLE "public"."booking_daily_stats" (
  "booking_id"  integer NOT NULL,
  "day"         date    NOT NULL,
  "impressions" integer NOT NULL DEFAULT 0,
  "clicks"      integer NOT NULL DEFAULT 0,
  CONSTRAINT "booking_daily_stats_clicks_check" CHECK ((clicks >= 0)),
  CONSTRAINT "booking_daily_stats_impressions_check" CHECK ((impressions >= 0)),
  CONSTRAINT "booking_daily_stats_pkey" PRIMARY KEY (booking_id, day),
  CONSTRAINT "booking_daily_stats_booking_id_fkey" FOREIGN KEY (booking_id) REFERENCES public.sponsor_bookings(id) ON DELETE CASCADE
);

ALTER TABLE "public"."booking_daily_stats"
  ENABLE ROW LEVEL SECURITY;

REVOKE ALL ON TABLE "public"."booking_daily_stats" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."booking_daily_stats" TO "service_role";

REVOKE ALL ON TABLE "public"."booking_daily_stats" FROM "anon", "authenticated";
