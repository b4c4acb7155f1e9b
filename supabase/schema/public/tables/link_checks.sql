CREATE TABLE "public"."link_checks" (
  "tool_id"            integer                  NOT NULL,
  "state"              text,
  "detail"             text,
  "state_since"        timestamp with time zone,
  "checked_at"         timestamp with time zone,
  "due_at"             timestamp with time zone NOT NULL DEFAULT now(),
  "failures"           integer                  NOT NULL DEFAULT 0,
  "failure_counted_at" timestamp with time zone,
  "moved_to"           text,
  "left_domain"        boolean                  NOT NULL DEFAULT false,
  "fingerprint"        jsonb,
  "change"             jsonb,
  CONSTRAINT "link_checks_detail_check" CHECK ((char_length(detail) <= 500)),
  CONSTRAINT "link_checks_failures_check" CHECK ((failures >= 0)),
  CONSTRAINT "link_checks_moved_to_check" CHECK ((char_length(moved_to) <= 2048)),
  CONSTRAINT "link_checks_pkey" PRIMARY KEY (tool_id),
  CONSTRAINT "link_checks_state_check" CHECK ((state = ANY (ARRAY['alive'::text, 'blocking'::text, 'moved'::text, 'parked'::text, 'failing'::text, 'dead'::text]))),
  CONSTRAINT "link_checks_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "public"."link_checks"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX link_checks_due_at_idx ON public.link_checks USING btree (due_at);

CREATE INDEX link_checks_tool_id_idx ON public.link_checks USING btree (tool_id)
  WHERE ((state = ANY (ARRAY['moved'::text, 'parked'::text, 'dead'::text])) OR (change IS NOT NULL));

CREATE TRIGGER forget_dismissals
  AFTER UPDATE OF state ON public.link_checks
  FOR EACH ROW
  WHEN (((new.state = 'alive'::text) AND (old.state <> 'alive'::text)))
  EXECUTE FUNCTION private.forget_dismissals();

CREATE TRIGGER notice_takeover
  AFTER UPDATE ON public.link_checks
  FOR EACH ROW
  WHEN (((new.checked_at = now()) AND ((new.left_domain AND (NOT old.left_domain)) OR ((new.change IS
    NOT NULL) AND (old.change IS NULL) AND (NOT new.left_domain) AND (new.state <> ALL (ARRAY['parked'::text, 'dead'::text]))))))
  EXECUTE FUNCTION private.notice_arrival('takeover');

COMMENT ON COLUMN "public"."link_checks"."change" IS 'Set when the page became something else: { from: the fingerprint before, to: the new title, at }.';

COMMENT ON COLUMN "public"."link_checks"."state" IS 'Null until a check has come to a conclusion.';

REVOKE ALL ON TABLE "public"."link_checks" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."link_checks" TO "service_role";

REVOKE ALL ON TABLE "public"."link_checks" FROM "anon", "authenticated";
