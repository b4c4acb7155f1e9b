CREATE TABLE "public"."app_theme" (
  "name"  text NOT NULL,
  "value" text NOT NULL,
  CONSTRAINT "app_theme_name_check" CHECK ((name = ANY (ARRAY['primary_gradient'::text, 'secondary_text_color'::text, 'secondary_text_color_hover'::text, 'color_scheme'::text]))),
  CONSTRAINT "app_theme_pkey" PRIMARY KEY (name),
  CONSTRAINT "app_theme_value_check" CHECK (
CASE name
    WHEN 'primary_gradient'::text THEN (value ~* '^linear-gradient\([0-9]{1,3}deg(, ?#[0-9a-f]{6}){2,6}\)$'::text)
    WHEN 'color_scheme'::text THEN (value = ANY (ARRAY['dark'::text, 'light'::text, 'device'::text]))
    ELSE (value ~* '^#[0-9a-f]{6}$'::text)
END)
);

ALTER TABLE "public"."app_theme"
  ENABLE ROW LEVEL SECURITY;

CREATE TRIGGER audit_deleted AFTER DELETE ON public.app_theme REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.audit_statement (
  'theme colour',
  'replace(name, ''_'', '' '')'
);

CREATE TRIGGER audit_expected
  BEFORE UPDATE OF VALUE ON public.app_theme
  FOR EACH STATEMENT
  EXECUTE FUNCTION private.note_edit();

CREATE TRIGGER audit_inserted AFTER INSERT ON public.app_theme REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.audit_statement (
  'theme colour',
  'replace(name, ''_'', '' '')'
);

CREATE TRIGGER audit_updated AFTER UPDATE ON public.app_theme REFERENCING OLD TABLE AS former NEW TABLE AS changed FOR EACH STATEMENT WHEN (
  (current_setting('toolatlas.edited'::text, true) = 'true'::text)
) EXECUTE FUNCTION private.audit_statement('theme colour', 'replace(name, ''_'', '' '')', 'value');

CREATE POLICY "Anyone reads the theme" ON "public"."app_theme"
  FOR SELECT
  TO "anon", "authenticated"
  USING (true);

CREATE POLICY "The admin adds theme values" ON "public"."app_theme"
  FOR INSERT
  TO "authenticated"
  WITH CHECK (( SELECT private.is_admin() AS is_admin));

CREATE POLICY "The admin changes the theme" ON "public"."app_theme"
  FOR UPDATE
  TO "authenticated"
  USING (( SELECT private.is_admin() AS is_admin));

REVOKE ALL ON TABLE "public"."app_theme" FROM "anon";

GRANT SELECT ON TABLE "public"."app_theme" TO "anon";

REVOKE ALL ON TABLE "public"."app_theme" FROM "authenticated";

GRANT INSERT, SELECT, UPDATE ON TABLE "public"."app_theme" TO "authenticated";

REVOKE ALL ON TABLE "public"."app_theme" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."app_theme" TO "service_role";
