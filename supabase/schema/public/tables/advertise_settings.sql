CREATE TABLE "public"."advertise_settings" (
  "id"            smallint NOT NULL DEFAULT 1,
  "shows_traffic" boolean  NOT NULL DEFAULT false,
  CONSTRAINT "advertise_settings_id_check" CHECK ((id = 1)),
  CONSTRAINT "advertise_settings_pkey" PRIMARY KEY (id)
);

ALTER TABLE "public"."advertise_settings"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON TABLE "public"."advertise_settings" IS 'One row, or none until the owner has saved the page.';

REVOKE ALL ON TABLE "public"."advertise_settings" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."advertise_settings" TO "service_role";

REVOKE ALL ON TABLE "public"."advertise_settings" FROM "anon", "authenticated";
