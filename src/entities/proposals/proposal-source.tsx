import type { Proposal } from '#data/proposals/types.ts';
import { hostOf, shortAddress } from '#lib/format.ts';
import { isSuggestion } from './subjects.ts';

const ORIGINS = {
  page: '',
  model: 'Model-written, from ',
  similar: 'From similar tools',
  duplicate: 'From the merged listing at ',
  visitor: 'Suggested by a visitor, unchecked',
  maker: 'From the maker',
};

/** The quote, where it stands, and who says so. */
export function ProposalSource({
  origin,
  source_url: url,
  quote,
  maker,
  toolUrl,
}: Pick<Proposal, 'origin' | 'source_url' | 'quote'> &
  Partial<Pick<Proposal, 'maker'>> & { toolUrl?: string }) {
  const isSent = isSuggestion({ origin });
  const isElsewhere = isSent && url && toolUrl && !`.${hostOf(url)}`.endsWith(`.${hostOf(toolUrl)}`);
  return (
    <div className="min-w-0 text-xs wrap-anywhere text-muted">
      {quote && <q className="mb-0.5 block border-l-2 pl-2 text-ink italic">{quote}</q>}
      {isSent ? (
        <strong className="block font-medium text-ink">
          {ORIGINS[origin]}
          {maker && `, ${maker}`}
        </strong>
      ) : (
        ORIGINS[origin]
      )}
      {isElsewhere && <span className="text-warn">Not the tool’s own site: </span>}
      {url && (quote || origin !== 'page') && (
        <a href={url} target="_blank" rel="noopener noreferrer" className="underline hover:text-ink">
          {shortAddress(url)}
        </a>
      )}
    </div>
  );
}
