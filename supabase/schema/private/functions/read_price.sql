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
  v_monthly numeric;
begin
  if p_text !~ '\d' then
    return;
  end if;
  v_parts := regexp_match(p_text,
    '((?:\m(?:under|below|less than|cheaper than|up to|at most|no more than|max(?:imum)?|within|budget of)|<=?) ?'
    '([$€£])? ?(\d{1,5}(?:\.\d\d?)?)(?![\d,]?\d|k) ?([$€£]|(?:dollars?|usd|bucks|euros?|eur|pounds?|gbp)\M)?'
    '(?: ?(?:/ ?|a |per |each )?(mo|month|monthly|yr|year|yearly)\M)?)');
  -- "Under 5 minutes" is no price.
  if coalesce(v_parts[2], v_parts[4], v_parts[5]) is null then
    return;
  end if;
  phrase := v_parts[1];
  v_monthly := trim_scale(round(v_parts[3]::numeric / case when v_parts[5] like 'y%' then 12 else 1 end, 2));
  reading := jsonb_build_object('key', 'price', 'kind', 'price', 'filter', 'max_price', 'value', v_monthly::text,
    'label', format('Up to %s%s a %s',
      case when phrase ~ '€|eur' then '€' when phrase ~ '£|pound|gbp' then '£' else '$' end,
      v_parts[3], case when v_parts[5] like 'y%' then 'year' else 'month' end));
end
$function$;

REVOKE ALL ON FUNCTION "private"."read_price"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_price"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."read_price"(text) TO "postgres";
