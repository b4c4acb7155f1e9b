CREATE VIEW "private"."attention" AS  SELECT tool_reports.tool_id,
    'report'::text AS kind,
    (tool_reports.id)::text AS subject,
    tool_reports.created_at AS since
   FROM public.tool_reports
  WHERE (tool_reports.closed_at IS NULL)
UNION ALL
 SELECT b.tool_id,
    'burst'::text AS kind,
    (b.id)::text AS subject,
    b.changed_at AS since
   FROM private.bursts b
  WHERE ((b.decision IS NULL) AND (private.held_count(b.*) > 0))
UNION ALL
 SELECT found.tool_id,
    found.kind,
    found.subject,
    found.since
   FROM ( SELECT link_problems.tool_id,
            link_problems.kind,
            link_problems.subject,
            link_problems.since
           FROM private.link_problems
        UNION ALL
         SELECT t.id,
            'unsafe'::text,
            (t.safety_score)::text AS safety_score,
            COALESCE(t.safety_checked_at, t.created_at) AS "coalesce"
           FROM public.tools t
          WHERE ((t.safety_verdict = 'unsafe'::text) AND (t.discontinued_at IS NULL) AND ((t.safety_score < 50) OR (NOT (EXISTS ( SELECT
                   FROM public.link_checks
                  WHERE ((link_checks.tool_id = t.id) AND (link_checks.state = 'dead'::text)))))))
        UNION ALL
         SELECT overridden_threats.tool_id,
            'unsafe'::text,
            'overridden'::text,
            overridden_threats.scanned_at
           FROM private.overridden_threats
        UNION ALL
         SELECT tools.id,
            'unconfirmed'::text,
            (jsonb_path_query_array(tools.fact_checks, '$.*."lost_on"'::jsonpath))::text AS jsonb_path_query_array,
            (( SELECT ((max((jsonb_each.value ->> 'lost_on'::text)))::date + '12:00:00'::time without time zone)
                   FROM jsonb_each(tools.fact_checks) jsonb_each(key, value)) AT TIME ZONE 'utc'::text) AS timezone
           FROM public.tools
          WHERE (tools.fact_checks @? '$.*."lost_on"'::jsonpath)
        UNION ALL
         SELECT likely_duplicates.tool_id,
            'duplicate'::text,
            (likely_duplicates.original_id)::text AS original_id,
            NULL::timestamp with time zone
           FROM private.likely_duplicates
          WHERE (likely_duplicates.original_id IS NOT NULL)) found
  WHERE ((NOT (EXISTS ( SELECT
           FROM public.tools
          WHERE ((tools.id = found.tool_id) AND (tools.discontinued_at IS NOT NULL))))) AND (NOT (EXISTS ( SELECT
           FROM public.attention_dismissals d
          WHERE ((d.tool_id = found.tool_id) AND (d.kind = found.kind) AND (d.subject = found.subject))))));
