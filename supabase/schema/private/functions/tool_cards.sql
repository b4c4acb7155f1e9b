CREATE OR REPLACE FUNCTION private.tool_cards (
  p_ids      integer[],
  p_labelled integer[] DEFAULT '{}'::integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_affiliated integer[] := array(select tool_id from public.affiliate_links where tool_id = any (p_ids));
begin
  return (
    select coalesce(jsonb_agg(case
      when t.id = any (v_affiliated) then private.tool_card(t, c, t.id = any (p_labelled)) || private.affiliate_of(t)
      else private.tool_card(t, c, t.id = any (p_labelled)) end order by array_position(p_ids, t.id)), '[]')
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = any (p_ids)
      and case when t.safety_overridden and t.safety_expires_at <= now() then not private.is_hidden_again(t) else true end);
end
$function$;

COMMENT ON FUNCTION "private"."tool_cards"(integer[], integer[]) IS 'Cards in the order of p_ids. `sponsored` is set only on p_labelled: the tools whose place was paid for.';

REVOKE ALL ON FUNCTION "private"."tool_cards"(integer[], integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_cards"(integer[], integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_cards"(integer[], integer[]) TO "postgres";
