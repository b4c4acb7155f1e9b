import type { ToolDetail } from '#data/tools/types.ts';
import type { SourcedFact } from '#domain/tool-fields.ts';
import { formatDay, hostOf, shortAddress } from '#lib/format.ts';
import { useOpensDirectly } from '../safety/use-newest-verdict.ts';

export type SourcedTool = Omit<ToolDetail, 'related'>;

/** The tool's safety check vouches for its own site only, so any other address is shown and not linked. */
function SourceAddress({ tool, url }: { tool: SourcedTool; url: string }) {
  const shown = shortAddress(url);
  const isOwnSite = url.startsWith('https:') && hostOf(url) === hostOf(tool.url);
  return useOpensDirectly(tool) && isOwnSite ? (
    <a href={url} target="_blank" rel="nofollow noopener noreferrer" className="underline hover:text-ink">
      {shown}
    </a>
  ) : (
    shown
  );
}

const day = (date: string) => <time dateTime={date}>{formatDay(date)}</time>;

/** Where a fact comes from, and when that was last seen to hold. A copy stored before facts had sources has neither. */
export function Evidence({ tool, fact }: { tool: SourcedTool; fact: SourcedFact }) {
  const source = tool.sources?.[fact];
  const {
    entered_on = tool.created_at.slice(0, 10),
    confirmed_on,
    lost_on,
    maker_on,
  } = tool.fact_checks?.[fact] ?? {};
  const address = source && <SourceAddress tool={tool} url={source.url} />;
  const maker = maker_on && <>Confirmed by the maker on {day(maker_on)}</>;
  return (
    <span className="mt-1 block text-xs font-normal wrap-anywhere text-muted">
      {source?.quote && <q className="mb-0.5 block italic">{source.quote}</q>}
      {lost_on && <strong className="font-medium text-warn">Unconfirmed since {day(lost_on)}. </strong>}
      {confirmed_on && source ? (
        <>
          {maker && <>{maker}. </>}
          {lost_on || maker ? 'Last seen' : 'Confirmed'} at {address} on {day(confirmed_on)}
        </>
      ) : (
        <>
          {maker ?? <>Entered by the editor on {day(entered_on)}</>}
          {address && <>, from {address}</>}
        </>
      )}
    </span>
  );
}
