CREATE TABLE "private"."pictures" (
  "name"          text                     NOT NULL,
  "bytes"         integer                  NOT NULL,
  "used_at"       timestamp with time zone NOT NULL DEFAULT now(),
  "check_at"      timestamp with time zone NOT NULL DEFAULT (now() + '1 day'::interval),
  "leaving_until" timestamp with time zone,
  CONSTRAINT "pictures_bytes_check" CHECK ((bytes > 0)),
  CONSTRAINT "pictures_name_check" CHECK ((name ~ '^[0-9a-f]{32}\.(png|jpg|webp)$'::text)),
  CONSTRAINT "pictures_pkey" PRIMARY KEY (name)
);

ALTER TABLE "private"."pictures"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX pictures_check_at_idx ON private.pictures USING btree (check_at);

COMMENT ON COLUMN "private"."pictures"."leaving_until" IS 'Until then, a job may be deleting the file.';

COMMENT ON COLUMN "private"."pictures"."used_at" IS 'When it was last uploaded, or seen in use.';
