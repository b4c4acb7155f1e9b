CREATE OR REPLACE FUNCTION public.admin_finish_restore (
  p_backup       text,
  p_attempt      uuid    DEFAULT NULL::uuid,
  p_is_abandoned boolean DEFAULT false
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  s record;
  v_highest bigint;
begin
  perform private.require_restoring(p_backup);
  perform private.require(p_attempt is null or p_attempt::text = private.setting('restore_attempt'),
    'This restore has been started again somewhere else. Let that one finish.', 'PT409');
  for s in select * from private.backup_sequences() loop
    execute format('select max(%I) from %s', s.column_name, s.owner) into v_highest;
    perform private.advance_sequence(s.sequence, v_highest);
  end loop;
  perform private.keep_trashed_stats();
  perform private.settle_sponsorships();
  perform private.set_restoring(null);
  perform private.put_setting('restored_at', to_jsonb(now()) #>> '{}');
  perform private.audit(case when p_is_abandoned then 'partly restored' else 'restored' end, 'backup', 1,
    private.audit_items(array['made ' || regexp_replace(p_backup, '^(.{10})T(.{5}).*Z$', '\1 \2 UTC')]));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_finish_restore"(text, uuid, boolean) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_finish_restore"(text, uuid, boolean) TO "service_role";

COMMENT ON FUNCTION "public"."admin_finish_restore"(text, uuid, boolean) IS 'Opens the directory again. With p_is_abandoned it stays as incomplete as it is.';

REVOKE ALL ON FUNCTION "public"."admin_finish_restore"(text, uuid, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_finish_restore"(text, uuid, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_finish_restore"(text, uuid, boolean) FROM PUBLIC, "anon";
