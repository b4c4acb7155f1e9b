CREATE TABLE "public"."site_texts" (
  "name"       text                     NOT NULL,
  "body"       text,
  "updated_at" timestamp with time zone NOT NULL DEFAULT now(),
  CONSTRAINT "site_texts_body_check" CHECK ((char_length(body) <= 30000)),
  CONSTRAINT "site_texts_name_check"
    CHECK ((name = ANY (ARRAY['about'::text, 'privacy'::text, 'terms'::text, 'faq'::text, 'reply_times'::text, 'submit_benefits'::text, 'submit_guide'::text]))),
  CONSTRAINT "site_texts_pkey" PRIMARY KEY (name)
);

ALTER TABLE "public"."site_texts"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON COLUMN "public"."site_texts"."body" IS 'Markdown. Null after a return to the default, which is a change with a date too.';

REVOKE ALL ON TABLE "public"."site_texts" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."site_texts" TO "service_role";

REVOKE ALL ON TABLE "public"."site_texts" FROM "anon", "authenticated";
