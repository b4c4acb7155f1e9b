CREATE TABLE "private"."submission_statuses" (
  "token"         uuid                     NOT NULL DEFAULT gen_random_uuid(),
  "submission_id" bigint                   NOT NULL,
  "name"          text                     NOT NULL,
  "url"           text                     NOT NULL,
  "email"         text,
  "submitted_at"  timestamp with time zone NOT NULL,
  "decided_at"    timestamp with time zone,
  "tool_id"       integer,
  "reason"        text,
  CONSTRAINT "submission_statuses_email_check" CHECK ((char_length(email) <= 254)),
  CONSTRAINT "submission_statuses_pkey" PRIMARY KEY (token),
  CONSTRAINT "submission_statuses_reason_check" CHECK ((char_length(reason) <= 1000))
);

ALTER TABLE "private"."submission_statuses"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX submission_statuses_decided_at_idx ON private.submission_statuses USING btree (decided_at);

CREATE INDEX submission_statuses_submission_id_idx ON private.submission_statuses USING btree (submission_id);

COMMENT ON COLUMN "private"."submission_statuses"."email" IS 'Unverified. It is erased with the decision.';

COMMENT ON COLUMN "private"."submission_statuses"."tool_id" IS 'Null if it was declined. No foreign key, so that it follows the tool into a merge, or out of the trash.';

COMMENT ON TABLE "private"."submission_statuses" IS 'It outlives its row of tool_submissions, which holds only what waits.';
