CREATE VIEW "private"."open_duplicates" AS  SELECT tool_id,
    original_id
   FROM private.likely_duplicates d
  WHERE ((original_id IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM public.tools
          WHERE ((tools.id = d.tool_id) AND (tools.discontinued_at IS NOT NULL))))) AND (NOT (EXISTS ( SELECT
           FROM public.attention_dismissals
          WHERE ((attention_dismissals.tool_id = d.tool_id) AND (attention_dismissals.kind = 'duplicate'::text) AND (attention_dismissals.subject = (d.original_id)::text))))));

COMMENT ON VIEW "private"."open_duplicates" IS 'Those that Needs attention lists.';
