import { paths } from '#config/paths.ts';
import { comparisonPath, summaryOf } from '#config/tool-titles.ts';
import { priceLine } from '#domain/known-facts.ts';
import { statedFacts } from '#domain/sourced-facts.ts';
import { toolDifferences } from '#domain/tool-differences.ts';
import type { SourcedFact } from '#domain/tool-fields.ts';
import { hostOf } from '#lib/format.ts';
import { markup, type Markup } from './markup.ts';
import type { AlternativeTool, DescribedTool } from './types.ts';

type Content = Markup | string | false | null | undefined;

export const section = (title: string, content: Content) =>
  content &&
  markup`
    <section>
      <h2 class="mb-3 text-xl font-semibold tracking-tight">${title}</h2>
      <div class="leading-relaxed whitespace-pre-line text-muted">${content}</div>
    </section>`;

export const bullets = (items: Content[]) =>
  items.some(Boolean) &&
  markup`
    <ul class="list-disc space-y-2 pl-6.5 marker:text-accent">
      ${items.map((item) => item && markup`<li>${item}</li>`)}
    </ul>`;

/** As entities/tools/evidence.tsx says it, in short. */
function evidence({ sources, fact_checks: checks, created_at }: DescribedTool, fact: SourcedFact) {
  const source = sources[fact];
  const { entered_on = created_at.slice(0, 10), confirmed_on, lost_on, maker_on } = checks[fact] ?? {};
  if (lost_on) return `unconfirmed since ${lost_on}`;
  const maker = maker_on && `confirmed by the maker on ${maker_on}`;
  if (confirmed_on && source)
    return `${maker ? `${maker}, and` : 'confirmed'} at ${hostOf(source.url)} on ${confirmed_on}`;
  return `${maker ?? `entered by the editor on ${entered_on}`}${source ? `, from ${hostOf(source.url)}` : ''}`;
}

export const sourcedLines = (tool: DescribedTool) =>
  statedFacts(tool).map(({ fact, label, text }) => `${label}: ${text} (${evidence(tool, fact)})`);

export const alternativeList = (tool: AlternativeTool, alternatives: AlternativeTool[]) => markup`
  <ul class="grid grid-cols-1 gap-3 text-sm md:grid-cols-2">
    ${alternatives.map(
      (other) => markup`
        <li class="panel space-y-2 p-4">
          <a href="${paths.tool(other)}" class="link font-semibold">${other.name}</a> ${priceLine(other)}
          <p class="text-muted">${summaryOf(other)}</p>
          ${bullets(toolDifferences(tool, other).map(({ text }) => text))}
          <a href="${comparisonPath([tool, other])}" class="link">Compare ${other.name} with ${tool.name}</a>
        </li>`,
    )}
  </ul>`;
