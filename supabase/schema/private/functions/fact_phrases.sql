CREATE OR REPLACE FUNCTION private.fact_phrases()
  RETURNS TABLE (
    key     text,
    kind    text,
    filter  text,
    value   text,
    cue     text,
    pattern text
  )
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
declare
  c_on constant text := '(?:(?:that |which )?(?:works?|runs?|running|available) )?(?:on|for) (?:an? |my |the )?';
  c_claim constant text := '(?:[ -](?:compliant|compliance|certified|ready|safe|friendly))?';
  -- In "build an Android app", the platform is the task.
  c_not_built constant text := '(?<!\m(?:build|make|create|develop) (?:an? )?)(?!\w+ apps? (?:builder|maker|generator|develop))';
begin
  -- A pattern is tried only if the text has its cue, since Postgres keeps few of them compiled.
  return query values
    ('no-training', 'privacy', 'trains_on_data', 'false', 'train',
      '(?:(?:do(?:es)? ?n[o'']?t|won''?t|will not|never|no|not|without) train(?:s|ing)? (?:\w+ ){0,2}on|(?:do(?:es)? ?n[o'']?t|won''?t|never) uses?(?= \w+ data (?:for|to) train)) (?:my |our |your |user |customer )?(?:data|content|code|files)(?: (?:for|to) train\w*)?'),
    ('closed-source', 'open_source', 'open_source', 'false', 'source', '(?:not|non|isn''?t)[ -]open[ -]?source|closed[ -]source'),
    ('open-source', 'open_source', 'open_source', 'true', 'source|oss', 'open[ -]?sourced?|f?oss'),
    ('free', 'free', 'free_plan', 'true', 'free|budget|cost|pay|money',
      '(?<!\m(?:royalty|copyright|hands|ads?|error|bug|noise|watermark|plagiarism|stress|hassle|risk|gluten|code|distraction|feel|tax|my|our) )'
      '(?:(?:for|100%|totally|completely|entirely|fully) )?free(?! (?:trial|up)\M)(?: (?:plan|tier|version|of charge|to use))?'
      '|(?:no|zero|without a) (?:budget|cost|money)|without paying'),
    ('api', 'api', 'has_api', 'true', 'api',
      '(?:with|has|have|having|offers?|via|through|and) (?:an? )?(?:rest |public )?api(?: access)?|api access|api(?= *$| (?:for|to|that)\M)'),
    ('platform-ios', 'platform', 'platform', 'ios', 'ios|iphone|ipad', '(?:' || c_on || ')?' || c_not_built || '(?:ios|iphone|ipad)'),
    ('platform-android', 'platform', 'platform', 'android', 'android', '(?:' || c_on || ')?' || c_not_built || 'android(?: phone)?'),
    ('platform-macos', 'platform', 'platform', 'macos', 'mac', '(?:' || c_on || ')?(?:mac ?os|macbook|mac)'),
    ('platform-windows', 'platform', 'platform', 'windows', 'windows', '(?:' || c_on || ')?(?<!context )windows(?: 1[01]| pc)?'),
    ('platform-linux', 'platform', 'platform', 'linux', 'linux|ubuntu', '(?:' || c_on || ')?(?:linux|ubuntu)'),
    ('platform-extension', 'platform', 'platform', 'extension', 'chrome|browser|firefox',
      c_not_built || '(?:chrome|browser|firefox) (?:extension|add-?on|plug-?in)s?'),
    ('platform-web', 'platform', 'platform', 'web', 'browser|based', 'in (?:the|a|my) browser|(?:web|browser)[ -]based'),
    ('gdpr', 'compliance', 'compliance', 'gdpr', 'gdpr', '(?:compliant with )?gdpr' || c_claim),
    ('soc2', 'compliance', 'compliance', 'soc2', 'soc', '(?:compliant with )?soc[ -]?(?:2|ii)' || c_claim),
    ('hipaa', 'compliance', 'compliance', 'hipaa', 'hip', '(?:compliant with )?hip(?:aa|pa)' || c_claim);
end
$function$;

REVOKE ALL ON FUNCTION "private"."fact_phrases"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fact_phrases"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."fact_phrases"() TO "postgres";
