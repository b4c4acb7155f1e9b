CREATE OR REPLACE FUNCTION public.admin_propose_categories (
  p_after integer DEFAULT 0
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_time_box constant interval := '1.5 seconds';
  v_reply jsonb := '{"seen": 0, "proposed": 0, "next": null}';
  t public.tools;
begin
  perform private.require_admin();
  for t in
    select * from public.tools where category_id is null and discontinued_at is null and id > p_after
    order by id limit 100 for no key update
  loop
    v_reply := jsonb_build_object('next', t.id, 'seen', (v_reply -> 'seen')::integer + 1,
      'proposed', (v_reply -> 'proposed')::integer + private.propose_category(t)::integer);
    exit when clock_timestamp() > now() + c_time_box;
  end loop;
  return v_reply;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_propose_categories"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_propose_categories"(integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_propose_categories"(integer) IS 'For one batch of the tools that have none. Pass `next` as p_after until it is null.';

REVOKE ALL ON FUNCTION "public"."admin_propose_categories"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_propose_categories"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_propose_categories"(integer) FROM PUBLIC, "anon";
