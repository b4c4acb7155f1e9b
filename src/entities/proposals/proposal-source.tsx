import type { Proposal } from '#data/proposals/types.ts';

const ORIGINS = {
  page: '',
  model: 'Model-written, from ',
  similar: 'From similar tools',
  duplicate: 'From the merged listing at ',
};

/** The quote, and where it stands. */
export function ProposalSource({
  origin,
  source_url: url,
  quote,
}: Pick<Proposal, 'origin' | 'source_url' | 'quote'>) {
  return (
    <div className="min-w-0 text-xs wrap-anywhere text-muted">
      {quote && <q className="mb-0.5 block border-l-2 pl-2 text-ink italic">{quote}</q>}
      {ORIGINS[origin]}
      {url && (quote || origin !== 'page') && (
        <a href={url} target="_blank" rel="noopener noreferrer" className="underline hover:text-ink">
          {url.replace(/^https?:\/\/(www\.)?|\/$/gi, '')}
        </a>
      )}
    </div>
  );
}
