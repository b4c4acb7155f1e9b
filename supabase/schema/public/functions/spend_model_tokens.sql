CREATE OR REPLACE FUNCTION public.spend_model_tokens (
  p_tokens integer,
  p_cap    bigint
)
  RETURNS boolean
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_month text := to_char(private.today(), 'yyyy-mm');
  v_stored text;
  v_spent bigint;
begin
  perform pg_advisory_xact_lock(hashtext('spend_model_tokens'));
  v_stored := private.setting('model_tokens');
  v_spent := case when split_part(v_stored, ' ', 1) = v_month then split_part(v_stored, ' ', 2)::bigint else 0 end + p_tokens;
  if v_spent > p_cap then
    return false;
  end if;
  perform private.put_setting('model_tokens', v_month || ' ' || greatest(v_spent, 0));
  return true;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."spend_model_tokens"(integer, bigint) TO "service_role";

COMMENT ON FUNCTION "public"."spend_model_tokens"(integer, bigint) IS 'Counts them against this month, unless that would pass the cap. With no cap, it corrects an estimate.';

REVOKE ALL ON FUNCTION "public"."spend_model_tokens"(integer, bigint) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."spend_model_tokens"(integer, bigint) TO "postgres";

REVOKE ALL ON FUNCTION "public"."spend_model_tokens"(integer, bigint) FROM PUBLIC, "anon", "authenticated";
