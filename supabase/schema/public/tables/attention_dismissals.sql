CREATE TABLE "public"."attention_dismissals" (
  "tool_id"    integer                  NOT NULL,
  "kind"       text                     NOT NULL,
  "subject"    text                     NOT NULL,
  "created_at" timestamp with time zone NOT NULL DEFAULT now(),
  CONSTRAINT "attention_dismissals_kind_check"
    CHECK ((kind = ANY (ARRAY['takeover'::text, 'unsafe'::text, 'unconfirmed'::text, 'dead'::text, 'parked'::text, 'moved'::text, 'duplicate'::text]))),
  CONSTRAINT "attention_dismissals_pkey" PRIMARY KEY (tool_id, kind),
  CONSTRAINT "attention_dismissals_subject_check" CHECK ((char_length(subject) <= 2048)),
  CONSTRAINT "attention_dismissals_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "public"."attention_dismissals"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON TABLE "public"."attention_dismissals" IS '`subject` is what was seen, such as the address moved to. If that changes, the item is back.';

REVOKE ALL ON TABLE "public"."attention_dismissals" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."attention_dismissals" TO "service_role";

REVOKE ALL ON TABLE "public"."attention_dismissals" FROM "anon", "authenticated";
