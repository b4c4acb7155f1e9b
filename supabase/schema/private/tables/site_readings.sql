CREATE TABLE "private"."site_readings" (
  "tool_id"     integer                  NOT NULL,
  "host"        text                     NOT NULL,
  "due_at"      timestamp with time zone NOT NULL,
  "taken_until" timestamp with time zone,
  "attempts"    integer                  NOT NULL DEFAULT 0,
  "read_at"     timestamp with time zone,
  "problem"     text,
  "asked_model" boolean                  NOT NULL DEFAULT false,
  CONSTRAINT "site_readings_pkey" PRIMARY KEY (tool_id),
  CONSTRAINT "site_readings_problem_check" CHECK ((char_length(problem) <= 500)),
  CONSTRAINT "site_readings_tool_id_fkey" FOREIGN KEY (tool_id) REFERENCES public.tools(id) ON DELETE CASCADE
);

ALTER TABLE "private"."site_readings"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX site_readings_due_at_tool_id_idx ON private.site_readings USING btree (due_at, tool_id);

CREATE INDEX site_readings_taken_until_idx ON private.site_readings USING btree (taken_until)
  WHERE (taken_until IS NOT NULL);

CREATE INDEX site_readings_tool_id_idx ON private.site_readings USING btree (tool_id)
  WHERE (problem IS NOT NULL);

COMMENT ON COLUMN "private"."site_readings"."attempts" IS 'Readings in a row that failed or never finished.';

COMMENT ON COLUMN "private"."site_readings"."read_at" IS 'When a reading last ended, with or without a problem.';
