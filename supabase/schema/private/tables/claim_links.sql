CREATE TABLE "private"."claim_links" (
  "token"      uuid                     NOT NULL DEFAULT gen_random_uuid(),
  "tool_id"    integer                  NOT NULL,
  "email"      text                     NOT NULL,
  "key"        uuid,
  "created_at" timestamp with time zone NOT NULL DEFAULT now(),
  "expires_at" timestamp with time zone NOT NULL,
  CONSTRAINT "claim_links_key_key" UNIQUE (key),
  CONSTRAINT "claim_links_pkey" PRIMARY KEY (token)
);

ALTER TABLE "private"."claim_links"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX claim_links_expires_at_idx ON private.claim_links USING btree (expires_at);

CREATE INDEX claim_links_split_part_created_at_idx ON private.claim_links USING btree (split_part(email, '@'::text, 2), created_at);

CREATE INDEX claim_links_tool_id_idx ON private.claim_links USING btree (tool_id);

COMMENT ON COLUMN "private"."claim_links"."key" IS 'Set when the mailed token is spent. It then opens the maker''s page, until expires_at.';
