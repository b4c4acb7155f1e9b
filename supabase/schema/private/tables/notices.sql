CREATE TABLE "private"."notices" (
  "id"         bigint                   GENERATED ALWAYS AS IDENTITY NOT NULL,
  "channel"    text                     NOT NULL,
  "kind"       text                     NOT NULL,
  "summary"    text                     NOT NULL,
  "detail"     text                     NOT NULL,
  "path"       text                     NOT NULL,
  "created_at" timestamp with time zone NOT NULL DEFAULT now(),
  CONSTRAINT "notices_channel_fkey" FOREIGN KEY (channel) REFERENCES private.channels(name),
  CONSTRAINT "notices_kind_check" CHECK ((kind = ANY (ARRAY['finding'::text, 'submission'::text, 'message'::text, 'review'::text, 'correction'::text, 'claim'::text]))),
  CONSTRAINT "notices_pkey" PRIMARY KEY (id)
);

ALTER TABLE "private"."notices"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX notices_channel_created_at_idx ON private.notices USING btree (channel, created_at);

CREATE INDEX notices_created_at_idx ON private.notices USING btree (created_at);

COMMENT ON TABLE "private"."notices" IS 'What the owner has yet to hear. They are gathered into one row of the outbox.';
