CREATE TABLE "public"."affiliate_links" (
  "tool_id"    integer                  NOT NULL,
  "url"        text                     NOT NULL,
  "verdict"    text                     NOT NULL DEFAULT 'unchecked'::text,
  "reason"     text                     NOT NULL DEFAULT ''::text,
  "checked_at" timestamp with time zone,
  "due_at"     timestamp with time zone NOT NULL DEFAULT now(),
  CONSTRAINT "affiliate_links_pkey" PRIMARY KEY (tool_id),
  CONSTRAINT "affiliate_links_url_check" CHECK (((url ~ '^https://\S+$'::text) AND (char_length(url) <= 2048))),
  CONSTRAINT "affiliate_links_verdict_check" CHECK ((verdict = ANY (ARRAY['verified'::text, 'unchecked'::text, 'unsafe'::text]))),
  CONSTRAINT "affiliate_links_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "public"."affiliate_links"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX affiliate_links_due_at_idx ON public.affiliate_links USING btree (due_at);

CREATE TRIGGER forget_affiliate_check
  BEFORE UPDATE ON public.affiliate_links
  FOR EACH ROW
  WHEN ((old.url <> new.url))
  EXECUTE FUNCTION private.forget_affiliate_check();

REVOKE ALL ON TABLE "public"."affiliate_links" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."affiliate_links" TO "service_role";

REVOKE ALL ON TABLE "public"."affiliate_links" FROM "anon", "authenticated";
