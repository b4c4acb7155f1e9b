CREATE OR REPLACE FUNCTION private.task_shares (
  p_tokens text[]
)
  RETURNS real[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
declare
  c_asks constant text[] := '{need,needs,needed,want,wants,wanted,looking,searching,seeking,recommend,recommendation,recommendations,
    suggest,suggestion,suggestions,trying,hoping,wondering,interested,struggle,struggling,how}';
  c_tools constant text[] := '{tool,tools,app,apps,software}';
  -- These ask when a word such as "for" follows.
  c_things constant text[] := c_tools || '{something,anything,ai,way,solution,program,service,one,help,use,like,love,good,best,
    options,ideas,tips,advice}';
  c_small_talk constant text[] := '{hi,hello,hey,thanks,thank,anyone,anybody,someone,know,tell,try,find,im,ive,ca,wo,dont,cant,got,
    might,maybe,also,currently,actually,lot,lots,much,many,kind,decent,nice,cheap,affordable,reliable,simple,easy,handle,handles,
    solution,option,options,advice,pick,choose,worth,works,stuff,ideally,preferably}';
  -- A clause that asks counts 1. These are for one about the asker, and for any other.
  c_asker constant real := 0.07;
  c_plain constant real := 0.35;
  -- Of its clause's share: "for my bakery", and "for a job interview".
  c_own_purpose constant real := 0.35;
  c_purpose constant real := 0.55;
  v_has_grammar boolean := exists (select from unnest(p_tokens) word where private.stem(word) is null or word = any (c_asks));
  v_clause real := c_plain;
  v_part real := 1;
  v_has_task boolean := false;
  v_shares real[] := '{}';
  v_word text;
  v_before text;
  v_next text;
begin
  for i in 1..cardinality(p_tokens) loop
    v_word := p_tokens[i];
    v_before := coalesce(p_tokens[i - 1], ',');
    v_next := coalesce(p_tokens[i + 1], ',');
    if not v_has_grammar then
      v_clause := 1;
    elsif v_word = ',' then
      -- A list of tasks goes on.
      if not (v_has_task and v_part = 1 and private.stem(v_next) is not null and p_tokens[i + 2 : i + 3] && '{and,or,","}') then
        select c_plain, 1, false into v_clause, v_part, v_has_task;
      end if;
    elsif (v_word in ('i', 'we', 'im') and v_before not in ('do', 'can', 'could', 'should', 'would'))
      or v_word in ('because', 'since') or (v_word in ('my', 'our', 'as', 'being') and v_before in (',', 'but'))
    then
      select c_asker, 1, false into v_clause, v_part, v_has_task;
    elsif v_word in ('for', 'in', 'at', 'on', 'as', 'that', 'to') and v_next in ('my', 'our') then
      v_part := c_own_purpose;
    elsif v_has_task and (v_word in ('so', 'before', 'while', 'when', 'who', 'but')
      or (v_word in ('for', 'in', 'at', 'on', 'with', 'as', 'that') and v_next in ('a', 'an', 'someone', 'this', 'next')))
    then
      v_part := least(v_part, case when v_word = 'for' then c_purpose else c_own_purpose end);
    elsif v_word = any (c_asks) or (v_word = 'use' and v_before in ('could', 'can', 'should')) or (not v_has_task and (
      v_word in ('best', 'what', 'which', 'there', 'any')
      or (v_word in ('for', 'to', 'that', 'with', 'me', 'us', 'at') and v_before = any (c_things))
      or (v_word in ('to', 'that') and v_part < 1 and v_clause = 1)))
    then
      select 1, 1, false into v_clause, v_part, v_has_task;
    end if;

    if v_word = ',' or private.stem(v_word) is null or private.is_filler(v_word)
      or (v_has_grammar and v_word = any (c_asks || c_small_talk))
    then
      -- "Customer service" is a task, and "a service" is not.
      v_shares[i] := case when v_word = 'service' and v_shares[i - 1] > 0 then v_shares[i - 1] / 2 else 0 end;
    else
      v_shares[i] := v_clause * v_part;
      v_has_task := v_has_task or (v_clause >= c_plain and v_part = 1);
    end if;

    -- The words before "tool" are the task, if nothing else has been: "after a subtitle tool".
    if v_word = any (c_tools) and v_clause = c_plain and (v_shares[i - 1] > 0 or v_before = 'ai') and 1 <> all (v_shares) then
      for j in reverse i - 1..1 loop
        exit when v_shares[j] = 0 and p_tokens[j] not in ('and', 'or', 'to', 'ai');
        v_shares[j] := sign(v_shares[j]);
      end loop;
      v_clause := 1;
    end if;
  end loop;
  return array(select coalesce(share / nullif(max(share) over (), 0), 1) from unnest(v_shares) share);
end
$function$;

COMMENT ON FUNCTION "private"."task_shares"(text[]) IS 'How much each token says about the task, from 0 to 1, by its place in the sentence. No word here belongs to any one task.';

REVOKE ALL ON FUNCTION "private"."task_shares"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."task_shares"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."task_shares"(text[]) TO "postgres";
