CREATE TABLE "private"."channels" (
  "name"          text     NOT NULL,
  "pace"          text     NOT NULL DEFAULT 'at_once'::text,
  "digest_hour"   smallint NOT NULL DEFAULT 8,
  "muted_kinds"   text[]   NOT NULL DEFAULT '{}'::text[],
  "recipient"     text,
  "destination"   jsonb,
  "sealed_secret" text,
  CONSTRAINT "channels_destination_check" CHECK ((jsonb_typeof(destination) = 'object'::text)),
  CONSTRAINT "channels_digest_hour_check" CHECK (((digest_hour >= 0) AND (digest_hour <= 23))),
  CONSTRAINT "channels_name_check" CHECK ((name = ANY (ARRAY['mail'::text, 'webhook'::text]))),
  CONSTRAINT "channels_pace_check" CHECK ((pace = ANY (ARRAY['at_once'::text, 'daily'::text, 'off'::text]))),
  CONSTRAINT "channels_pkey" PRIMARY KEY (name)
);

ALTER TABLE "private"."channels"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON COLUMN "private"."channels"."destination" IS 'What may be shown of the mail server or the webhook.';

COMMENT ON COLUMN "private"."channels"."digest_hour" IS 'In UTC.';

COMMENT ON COLUMN "private"."channels"."recipient" IS 'Of the owner''s mail. Null is the address with which the owner signs in.';

COMMENT ON COLUMN "private"."channels"."sealed_secret" IS 'The password or the webhook''s address, encrypted by the notify function.';
