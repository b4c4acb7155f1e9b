CREATE OR REPLACE FUNCTION private.do_chores (
  p_most integer DEFAULT 100
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  -- A verdict or a tool is far more work than a row.
  v_done integer := private.expire_verdicts(p_most / 10) + private.purge_trash(p_most / 10)
    + private.publish_due_drafts(p_most / 10) + private.show_next_bookings();
  v_deleted integer;
  r record;
begin
  -- Planned at each call: a plan kept from when a table was empty would read all of it for each row.
  for r in select * from private.retention() loop
    execute format(
      'delete from %1$s where ctid = any (array(select ctid from %1$s where %2$s limit $1 for update skip locked))',
      r.relation, r.is_old) using p_most;
    get diagnostics v_deleted = row_count;
    v_done := v_done + v_deleted;
  end loop;
  return v_done;
end
$function$;

COMMENT ON FUNCTION "private"."do_chores"(integer) IS 'A little of each chore, since a visitor may be waiting on it. Returns how many things it did.';

REVOKE ALL ON FUNCTION "private"."do_chores"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."do_chores"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."do_chores"(integer) TO "postgres";
