CREATE OR REPLACE FUNCTION private.move_marks (
  p_from integer,
  p_to   integer,
  p_only jsonb   DEFAULT NULL::jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_moved jsonb;
  v_saves integer;
begin
  with reviews as (
    update public.tool_reviews r set tool_id = p_to
    where tool_id = p_from and (p_only is null or id in (select jsonb_array_elements(p_only -> 'reviews')::bigint)) and not exists (
      select from private.review_authors own join private.review_authors other using (browser_hash)
      where own.review_id = r.id and other.tool_id = p_to)
    returning id
  ), authors as (
    update private.review_authors set tool_id = p_to where review_id in (select id from reviews)
  ), saves as (
    update private.bookmarkers b set tool_id = p_to
    where tool_id = p_from and (p_only is null or browser_hash in (select jsonb_array_elements_text(p_only -> 'saves')))
      and not exists (select from private.bookmarkers where tool_id = p_to and browser_hash = b.browser_hash)
    returning browser_hash, is_counted
  ), lists as (
    update public.user_bookmarks b set tool_id = p_to
    where tool_id = p_from and (p_only is null or place in (select jsonb_array_elements(p_only -> 'lists')::bigint))
      and not exists (select from public.user_bookmarks where tool_id = p_to and user_id = b.user_id)
    returning place
  ), bursts as (
    update private.bursts set tool_id = p_to
    where tool_id = p_from and kind <> 'visit' and (p_only is null or id in (select jsonb_array_elements(p_only -> 'bursts')::bigint))
    returning id
  ), bookings as (
    update public.sponsor_bookings b set tool_id = p_to
    where tool_id = p_from and (p_only is null or id in (select jsonb_array_elements(p_only -> 'bookings')::integer))
      and (private.clashing_booking(b, p_to)).id is null
    returning id
  ), affiliate as (
    update public.affiliate_links set tool_id = p_to
    where tool_id = p_from and (p_only is null or p_only -> 'affiliate' ? url)
      and not exists (select from public.affiliate_links where tool_id = p_to)
    returning url
  ), picks as (
    update public.collection_picks p set tool_id = p_to
    where tool_id = p_from and (p_only is null or collection_id in (select jsonb_array_elements(p_only -> 'picks')::integer))
      and not exists (select from public.collection_picks where tool_id = p_to and collection_id = p.collection_id)
    returning collection_id)
  select jsonb_build_object('reviews', array(select id from reviews), 'saves', array(select browser_hash from saves),
      'lists', array(select place from lists), 'bursts', array(select id from bursts), 'picks', array(select collection_id from picks),
      'bookings', array(select id from bookings), 'affiliate', array(select url from affiliate)),
    (select count(*) from saves where is_counted)
  into v_moved, v_saves;
  update public.tools set bookmark_count = greatest(bookmark_count + case id when p_to then v_saves else -v_saves end, 0)
  where id in (p_from, p_to) and v_saves > 0;
  return v_moved;
end
$function$;

COMMENT ON FUNCTION "private"."move_marks"(integer, integer, jsonb) IS 'Moves ratings, reviews, bookmarks, picks and bookings, except those of a visitor, a collection or days that both tools have, and an affiliate link if the other has none. Returns what it moved.';

REVOKE ALL ON FUNCTION "private"."move_marks"(integer, integer, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."move_marks"(integer, integer, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."move_marks"(integer, integer, jsonb) TO "postgres";
