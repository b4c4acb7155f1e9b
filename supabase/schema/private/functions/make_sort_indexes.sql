CREATE OR REPLACE FUNCTION private.make_sort_indexes()
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_filters text[] := '{category_id,other_category_ids}' || array(select name from private.tool_fields() where filter is not null);
  v_wanted text;
  s record;
begin
  -- Each holds the filters too, so that a page is read from the index alone. Trending walks the one by views, by age.
  for s in select * from (values
    ('tools_most_rated_idx', 'rating_count desc', '{}'::text[]),
    ('tools_highest_rated_idx', '((rating_count >= 5)) desc, average_rating desc, rating_count desc', '{}'),
    ('tools_most_popular_idx', 'popularity desc', '{}'),
    ('tools_most_visited_idx', 'views desc', '{created_at}'),
    ('tools_newest_idx', 'created_at desc', '{}')) sorts (name, keys, extra)
  loop
    -- Worded as Postgres words it, so that an index which is right already is left alone.
    v_wanted := format('create index %s on public.tools using btree (%s, featured desc, id) include (%s) where listed',
      s.name, s.keys, private.column_list(null, v_filters || s.extra));
    if v_wanted is distinct from lower(pg_get_indexdef(to_regclass('public.' || s.name))) then
      execute format('drop index if exists public.%s; %s', s.name, v_wanted);
    end if;
  end loop;
end
$function$;

REVOKE ALL ON FUNCTION "private"."make_sort_indexes"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."make_sort_indexes"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."make_sort_indexes"() TO "postgres";
