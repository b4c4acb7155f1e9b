import type * as v from 'valibot';
import { toolDifferences } from '../_shared/domain/tool-differences.ts';
import { COMPARED } from '../_shared/domain/tool-lists.ts';
import type { Rpc } from '../_shared/server/dependencies.ts';
import { HttpError } from '../_shared/server/http.ts';
import { type Card, type Detail, describeTool, factsOf, prosAndCons, unlessEmpty } from './describe-tool.ts';
import type { SearchInput } from './inputs.ts';

export interface Directory {
  rpc: Rpc;
  siteUrl: string;
}

interface Found {
  total: number;
  page: number;
  page_count: number;
  tools: (Card & { why?: string; unknown?: string[] })[];
  understood?: { key: string; label: string }[];
  corrected?: string;
  unknown_count?: number;
  capped?: true;
  partial?: true;
}

const differences = (tool: Card, other: Card) => toolDifferences(tool, other).map(({ text }) => text);

export async function searchTools(
  { rpc, siteUrl }: Directory,
  { query, ...choices }: v.InferOutput<typeof SearchInput>,
) {
  const found = await rpc<Found>('list_tools', {
    p_search: query,
    ...Object.fromEntries(Object.entries(choices).map(([name, value]) => [`p_${name}`, value])),
  });
  return {
    understood: found.understood?.map(({ key, label }) => ({ key, label })) ?? [],
    corrected_to: found.corrected,
    only_partial_matches: found.partial,
    total: found.total,
    total_is_lower_bound: found.capped,
    left_out_as_unknown: (!choices.with_unknown && found.unknown_count) || undefined,
    page: found.page,
    page_count: found.page_count,
    tools: found.tools.map((tool) =>
      describeTool(tool, siteUrl, { why: tool.why || undefined, unknown: unlessEmpty(tool.unknown) }),
    ),
  };
}

export async function getTool({ rpc, siteUrl }: Directory, { id }: { id: number }) {
  const tool = await rpc<Detail>('get_tool', { p_tool_id: id });
  return {
    tool: describeTool(tool, siteUrl, {
      details: tool.detailed_description ?? undefined,
      company: tool.company ?? undefined,
      tags: unlessEmpty(tool.tags),
      key_features: unlessEmpty(tool.key_features),
      use_cases: unlessEmpty(tool.use_cases),
      ...prosAndCons(tool),
      facts: factsOf(tool),
    }),
    replacements: unlessEmpty(tool.replacements.map((each) => describeTool(each, siteUrl))),
  };
}

export async function findAlternatives({ rpc, siteUrl }: Directory, { id }: { id: number }) {
  const { tool, alternatives } = await rpc<{ tool: Detail; alternatives: Card[] }>('get_alternatives', {
    p_tool_id: id,
  });
  return {
    tool: describeTool(tool, siteUrl),
    page: `${siteUrl}/tool/${tool.id}/alternatives`,
    alternatives: alternatives.map((other) =>
      describeTool(other, siteUrl, { differences: unlessEmpty(differences(tool, other)) }),
    ),
  };
}

export async function compareTools({ rpc, siteUrl }: Directory, { ids }: { ids: number[] }) {
  const tools = await rpc<Detail[]>('compare_tools', { p_ids: ids });
  const missing = ids.filter((id) => !tools.some((tool) => tool.id === id));
  if (missing.length > 0)
    throw new HttpError(404, 'not_found', `No tool has the id ${missing.join(' or ')}.`);
  const [first] = tools;
  if (!first || tools.length < COMPARED.least)
    throw new HttpError(422, 'invalid_input', 'Give the ids of different tools.');
  return {
    page: `${siteUrl}/compare?tools=${tools.map(({ id }) => id).join()}`,
    tools: tools.map((tool) =>
      describeTool(tool, siteUrl, {
        ...prosAndCons(tool),
        facts: factsOf(tool),
        differences_from_first: unlessEmpty(differences(first, tool)),
      }),
    ),
  };
}
