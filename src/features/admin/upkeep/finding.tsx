import { Link } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import { REPORT_REASONS } from '#config/upkeep.ts';
import type { AttentionItem, Burst, LostFact } from '#data/upkeep/attention.ts';
import { ProposalSource } from '#entities/proposals/proposal-source.tsx';
import { SUBJECT_LABELS, wordsFor } from '#entities/proposals/subjects.ts';
import { formatNumber, plural } from '#lib/format.ts';

export function Address({ url }: { url: string }) {
  return (
    <a href={url} target="_blank" rel="noopener noreferrer" className="link wrap-anywhere">
      {url}
    </a>
  );
}

const quoted = (title: string) => (title ? `“${title}”` : 'untitled');

function sent(burst: Burst) {
  if (burst.kind === 'rating')
    return `${plural(burst.total, 'rating')} with an average of ${burst.average_rating.toFixed(1)}`;
  if (burst.kind === 'save') return `${plural(burst.total, 'save')} in a day`;
  return `${plural(burst.total - burst.clicks, 'view')} and ${plural(burst.clicks, 'click')} in a day`;
}

function sentence({ kind, detail, reason, change, subject, burst }: AttentionItem) {
  if (burst)
    return `One network sent ${sent(burst)} (${formatNumber(burst.total - burst.held)} counted so far, ${formatNumber(burst.held)} held). It may be a script, or people who share an office or a campus.`;
  if (reason) return `${REPORT_REASONS[reason]}.`;
  if (change)
    return `The page has become something else. It was ${quoted(change.from)} and is now ${quoted(change.to)}.`;
  if (kind === 'unsafe')
    return `${detail?.replace(/\.$/, '') ?? 'The address breaks a safety rule'} (${subject}% safe).`;
  return kind === 'dead' ? `${detail} It has failed on three days or more.` : detail;
}

function Lost({ fact, value, source, proposal }: LostFact) {
  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-2 py-1 md:grid-cols-2">
      <div className="space-y-1">
        <p>
          {SUBJECT_LABELS[fact]}: <strong>{wordsFor(value)}</strong>. Its quote has gone.
        </p>
        <ProposalSource origin="page" source_url={source.url} quote={source.quote} />
      </div>
      {proposal && (
        <div className="space-y-1">
          <p>
            The site now says <strong>{wordsFor(proposal.value)}</strong>.
          </p>
          <ProposalSource {...proposal} />
        </div>
      )}
    </div>
  );
}

/** What was found, with the evidence needed to decide. */
export function Finding({ item }: { item: AttentionItem }) {
  const { kind, detail, moved_to, other, facts } = item;
  return (
    <div className="space-y-1 text-sm wrap-anywhere">
      <p className="empty:hidden">{sentence(item)}</p>
      {kind === 'report' && detail && (
        <blockquote className="border-l-2 pl-3 whitespace-pre-line text-muted">{detail}</blockquote>
      )}
      {facts?.map((lost) => (
        <Lost key={lost.fact} {...lost} />
      ))}
      {moved_to && (
        <p>
          New address: <Address url={moved_to} />
        </p>
      )}
      {other && (
        <p>
          {moved_to ? 'That is already listed as ' : 'It looks like the earlier listing '}
          <Link to={paths.tool(other)} className="link">
            {other.name}
          </Link>
          {moved_to ? '.' : `, at ${other.url}`}
        </p>
      )}
    </div>
  );
}
