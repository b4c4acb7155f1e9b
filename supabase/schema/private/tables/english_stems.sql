CREATE TABLE "private"."english_stems" (
  "stem" text COLLATE pg_catalog."C" NOT NULL,
  CONSTRAINT "english_stems_pkey" PRIMARY KEY (stem)
);

ALTER TABLE "private"."english_stems"
  ENABLE ROW LEVEL SECURITY;
