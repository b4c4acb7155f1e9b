CREATE TABLE "public"."sponsor_offers" (
  "place"       smallint NOT NULL,
  "title"       text     NOT NULL,
  "price"       text     NOT NULL DEFAULT ''::text,
  "description" text     NOT NULL DEFAULT ''::text,
  "payment_url" text,
  CONSTRAINT "sponsor_offers_description_check" CHECK ((char_length(description) <= 500)),
  CONSTRAINT "sponsor_offers_payment_url_check" CHECK (((payment_url ~ '^https://[^\s/?#\\@]+([/?#]\S*)?$'::text) AND (char_length(payment_url) <= 2048))),
  CONSTRAINT "sponsor_offers_pkey" PRIMARY KEY (place),
  CONSTRAINT "sponsor_offers_price_check" CHECK ((char_length(price) <= 40)),
  CONSTRAINT "sponsor_offers_title_check" CHECK (((char_length(btrim(title)) >= 1) AND (char_length(btrim(title)) <= 80)))
);

ALTER TABLE "public"."sponsor_offers"
  ENABLE ROW LEVEL SECURITY;

COMMENT ON COLUMN "public"."sponsor_offers"."price" IS 'In the owner''s words, such as "$200 a month".';

REVOKE ALL ON TABLE "public"."sponsor_offers" FROM "service_role";

GRANT DELETE, INSERT, SELECT, UPDATE ON TABLE "public"."sponsor_offers" TO "service_role";

REVOKE ALL ON TABLE "public"."sponsor_offers" FROM "anon", "authenticated";
