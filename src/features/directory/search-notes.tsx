import { RemovableChip } from '#components/removable-chip.tsx';
import type { ToolList } from '#data/tools/types.ts';
import type { View } from '#entities/directory/view.ts';
import { plural } from '#lib/format.ts';
import type { UpdateView } from './use-directory-view.ts';

interface SearchNotesProps {
  view: View;
  list: Partial<ToolList> | undefined;
  update: UpdateView;
}

/** What the server made of the search, and how to refuse each part of that. */
export function SearchNotes({ view, list, update }: SearchNotesProps) {
  const { understood = [], corrected, partial, capped, limited, unknown_count } = list ?? {};
  const offer = (text: string, change: Partial<View>) => (
    <button type="button" className="link min-h-6 text-left" onClick={() => update(change)}>
      {text}
    </button>
  );
  return (
    <div className="text-sm wrap-anywhere text-muted">
      {view.search && understood.length + view.ignored.length > 0 && (
        <ul aria-label="What was understood" className="mb-4 flex flex-wrap items-center gap-2">
          {understood.map(({ key, label }) => (
            <RemovableChip
              key={key}
              text={label}
              label={`Remove ${label}`}
              className="border-accent/40 bg-accent/10 text-sm"
              onRemove={() => update({ ignored: [...view.ignored, key] })}
            />
          ))}
          {view.ignored.length > 0 && <li>{offer('Read the whole request again', { ignored: [] })}</li>}
        </ul>
      )}
      <p aria-live="polite" className="not-empty:mb-4">
        {limited && 'Offline search is limited: it only looks for your words in the saved tools. '}
        {corrected && (
          <>
            Spelling corrected to "{corrected}".{' '}
            {offer(`Search for "${view.search}" instead`, { isExact: true })}{' '}
          </>
        )}
        {partial && 'No tool matches every word, so these are the closest. '}
        {capped && 'This list is limited. Add a word or a filter to narrow it. '}
        {view.withUnknown
          ? offer('Show only the tools that are known to fit', { withUnknown: false })
          : Boolean(unknown_count) &&
            offer(`Also show ${plural(unknown_count ?? 0, 'tool')} that might fit: we lack the fact`, {
              withUnknown: true,
            })}
      </p>
    </div>
  );
}
