CREATE TABLE "private"."outbox" (
  "id"          uuid                     NOT NULL DEFAULT gen_random_uuid(),
  "channel"     text                     NOT NULL,
  "recipient"   text,
  "kind"        text                     NOT NULL,
  "data"        jsonb                    NOT NULL,
  "created_at"  timestamp with time zone NOT NULL DEFAULT now(),
  "expires_at"  timestamp with time zone NOT NULL DEFAULT (now() + '7 days'::interval),
  "due_at"      timestamp with time zone NOT NULL DEFAULT now(),
  "taken_until" timestamp with time zone,
  "attempts"    integer                  NOT NULL DEFAULT 0,
  "error"       text,
  "sent_at"     timestamp with time zone,
  "refused_at"  timestamp with time zone,
  CONSTRAINT "outbox_channel_fkey" FOREIGN KEY (channel) REFERENCES private.channels(name),
  CONSTRAINT "outbox_pkey" PRIMARY KEY (id)
);

ALTER TABLE "private"."outbox"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX outbox_channel_due_at_idx ON private.outbox USING btree (channel, due_at)
  WHERE (sent_at IS NULL);

CREATE INDEX outbox_created_at_idx ON private.outbox USING btree (created_at);

CREATE INDEX outbox_kind_created_at_idx ON private.outbox USING btree (kind, created_at);

CREATE INDEX outbox_sent_at_idx ON private.outbox USING btree (sent_at);

COMMENT ON COLUMN "private"."outbox"."data" IS 'For the template. It may hold a private link, so it is emptied once sent.';

COMMENT ON COLUMN "private"."outbox"."recipient" IS 'Null for the owner, whose address is looked up at sending.';

COMMENT ON COLUMN "private"."outbox"."taken_until" IS 'Set while a run is sending it. Once past, that run has crashed.';
