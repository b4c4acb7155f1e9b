CREATE OR REPLACE FUNCTION private.read_price (
  p_text text,
  OUT    phrase text,
  OUT    reading jsonb
)
  RETURNS record
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
declare
  v_parts text[];
  v_period text;
begin
  if p_text !~ '\d' then
    return;
  end if;
  for v_parts in select regexp_matches(p_text,
    '((\m(?:under|below|less than|cheaper than|up to|at most|no more than|max(?:imum)?|within|budget(?: of| is)?|for) ?|<=? ?)?'
    '([$€£])? ?(?<![\d,.])(\d\d?,\d{3}|\d{1,5}(?:\.\d\d?)?)(?!,?\d|k) ?([$€£]|(?:dollars?|usd|bucks|euros?|eur|pounds?|gbp)\M)?'
    '(?: ?(?:/ ?|a |per |each )?(mo|month|monthly|yr|year|yearly|week|weekly)\M)?( ?or (?:less|under)\M)?)', 'g')
  loop
    -- "Under 5 minutes" is no price, nor is "for 1 month" or "earn $500".
    continue when coalesce(v_parts[2], v_parts[7]) is null
      or coalesce(v_parts[3], v_parts[5], case when v_parts[2] !~ 'for' and v_parts[6] !~ '^w' then v_parts[6] end) is null;
    phrase := v_parts[1];
    v_period := case left(v_parts[6], 1) when 'y' then 'year' when 'w' then 'week' else 'month' end;
    reading := jsonb_build_object('key', 'price', 'kind', 'price', 'filter', 'max_price',
      'value', trim_scale(round(
        replace(v_parts[4], ',', '')::numeric * case v_period when 'year' then 1 when 'week' then 52 else 12 end / 12, 2))::text,
      'label', format('Up to %s%s a %s',
        case when phrase ~ '€|eur' then '€' when phrase ~ '£|pound|gbp' then '£' else '$' end, v_parts[4], v_period));
    return;
  end loop;
end
$function$;

REVOKE ALL ON FUNCTION "private"."read_price"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_price"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."read_price"(text) TO "postgres";
