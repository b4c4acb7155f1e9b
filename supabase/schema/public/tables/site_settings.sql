CREATE TABLE "public"."site_settings" (
  "name"  text  NOT NULL,
  "value" jsonb NOT NULL,
  CONSTRAINT "site_settings_pkey" PRIMARY KEY (name),
  CONSTRAINT "site_settings_value_check" CHECK ((private.site_setting_fault(name, value) IS NULL))
);

ALTER TABLE "public"."site_settings"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON TABLE "public"."site_settings" IS 'Only what the owner has set. A missing row means the default, which may come from the environment.';

REVOKE ALL ON TABLE "public"."site_settings" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."site_settings" TO "service_role";

REVOKE ALL ON TABLE "public"."site_settings" FROM "anon", "authenticated";
