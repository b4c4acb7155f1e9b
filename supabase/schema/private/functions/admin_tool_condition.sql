CREATE OR REPLACE FUNCTION private.admin_tool_condition (
  p_filter  text,
  p_matches integer[]
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_most_looked_up constant integer := 3000;
  v_filter text := case p_filter
    when 'all' then 'true'
    when 'featured' then 't.featured'
    when 'sponsored' then 't.sponsored'
    -- The stored verdict may have lapsed a moment ago.
    when 'safe_urls' then $f$'verified' = case
      when t.safety_verdict = 'unsafe' or t.safety_expires_at is null or t.safety_expires_at > now() then t.safety_verdict
      when t.safety_overridden then private.tool_safety(t) ->> 'verdict'
      else t.safety_base_verdict end$f$
    when 'unsafe_urls' then $f$'unsafe' = case
      when t.safety_overridden and t.safety_expires_at <= now() then private.tool_safety(t) ->> 'verdict'
      else t.safety_verdict end$f$
    when 'high_rated' then 't.average_rating >= 4'
    when 'popular' then 't.views > 100'
  end;
begin
  perform private.require(v_filter is not null,
    'The filter must be all, featured, sponsored, safe_urls, unsafe_urls, high_rated or popular.');
  return v_filter || case
    when p_matches is null then ''
    when cardinality(p_matches) <= c_most_looked_up then ' and t.id = any ($1)'
    -- `is true` makes this one hash table for a scan to probe. As a join, it would look each tool up.
    else ' and (t.id in (select unnest($1))) is true' end;
end
$function$;

COMMENT ON FUNCTION "private"."admin_tool_condition"(text, integer[]) IS 'The condition on `t` for a filter and a search. Only fixed fragments are joined: the matches travel as $1.';

REVOKE ALL ON FUNCTION "private"."admin_tool_condition"(text, integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."admin_tool_condition"(text, integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."admin_tool_condition"(text, integer[]) TO "postgres";
