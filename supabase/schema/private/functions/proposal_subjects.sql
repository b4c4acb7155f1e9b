CREATE OR REPLACE FUNCTION private.proposal_subjects()
  RETURNS text[]
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select '{name,description,category,logo,image,key_features,starting_price,free_plan,trains_on_data,gdpr,soc2,hipaa}'::text[]
$function$;

COMMENT ON FUNCTION "private"."proposal_subjects"() IS 'In the order of the review.';

REVOKE ALL ON FUNCTION "private"."proposal_subjects"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."proposal_subjects"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."proposal_subjects"() TO "postgres";
