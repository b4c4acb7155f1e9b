CREATE TABLE "private"."review_drafts" (
  "review_id"    bigint                   NOT NULL,
  "revision"     uuid                     NOT NULL DEFAULT gen_random_uuid(),
  "user_name"    text,
  "title"        text,
  "content"      text,
  "submitted_at" timestamp with time zone NOT NULL DEFAULT now(),
  CONSTRAINT "review_drafts_content_check" CHECK ((char_length(content) <= 2000)),
  CONSTRAINT "review_drafts_pkey" PRIMARY KEY (review_id),
  CONSTRAINT "review_drafts_title_check" CHECK ((char_length(title) <= 120)),
  CONSTRAINT "review_drafts_user_name_check" CHECK (((char_length(user_name) >= 1) AND (char_length(user_name) <= 60))),
  CONSTRAINT "review_drafts_review_id_fkey" FOREIGN KEY (review_id) REFERENCES public.tool_reviews(id) ON DELETE CASCADE
);

ALTER TABLE "private"."review_drafts"
  ENABLE ROW LEVEL SECURITY;

CREATE INDEX review_drafts_submitted_at_review_id_idx ON private.review_drafts USING btree (submitted_at, review_id)
  WHERE (content IS NOT NULL);

CREATE TRIGGER notice_arrival
  AFTER INSERT ON private.review_drafts
  FOR EACH ROW
  WHEN (((new.content IS NOT NULL) AND (new.submitted_at = now())))
  EXECUTE FUNCTION private.notice_arrival('review');

CREATE TRIGGER notice_new_text
  AFTER UPDATE ON private.review_drafts
  FOR EACH ROW
  WHEN (((old.content IS NULL) AND (new.content IS NOT NULL) AND (new.submitted_at = now())))
  EXECUTE FUNCTION private.notice_arrival('review');

COMMENT ON COLUMN "private"."review_drafts"."revision" IS 'New with every edit. The owner''s decision names the one that was on screen.';

COMMENT ON TABLE "private"."review_drafts" IS 'tool_reviews is public, so a text waits here. A row with no text tells its author that it was declined.';
