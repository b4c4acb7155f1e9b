import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { type ComponentProps, useRef, useState } from 'react';
import { type Control, useFieldArray } from 'react-hook-form';
import { TextAreaField } from '#components/admin/fields.tsx';
import { IconButton } from '#components/admin/icon-button.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import type { CollectionValues } from '#data/collections/admin-collections.ts';
import { ToolSearch } from '#entities/tools/tool-picker.tsx';
import { COLLECTION_LIMITS } from './collection-schema.ts';

interface PicksFieldProps {
  control: Control<CollectionValues>;
  noteField: (index: number) => Omit<ComponentProps<typeof TextAreaField>, 'label'>;
}

export function PicksField({ control, noteField }: PicksFieldProps) {
  const { fields: picks, append, move, remove } = useFieldArray({ control, name: 'picks' });
  const search = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState('');

  function moveTo(place: number, index: number, name: string) {
    if (place < 0 || place >= picks.length) return;
    move(index, place);
    setNews(`${name} is now number ${place + 1} of ${picks.length}.`);
  }

  function drop(index: number, name: string) {
    remove(index);
    setNews(`${name} was removed.`);
    search.current?.focus({ preventScroll: true });
  }

  return (
    <div className="space-y-3">
      <ol aria-label="Picks" className="divide-y rounded-box border empty:hidden">
        {picks.map((pick, index) => (
          <li key={pick.id} className="p-3">
            <div className="mb-2 flex items-center gap-2">
              <span className="min-w-4 text-center text-sm text-muted tabular-nums">{index + 1}</span>
              <ToolLogo tool={pick} className="size-7 text-xs" />
              <span className="truncate text-sm font-medium">{pick.name}</span>
              {!pick.is_shown && <StatusBadge tone="warn">Not listed</StatusBadge>}
              <span className="ml-auto flex">
                <IconButton
                  icon={ArrowUp}
                  action="Move up"
                  name={pick.name}
                  onClick={() => moveTo(index - 1, index, pick.name)}
                />
                <IconButton
                  icon={ArrowDown}
                  action="Move down"
                  name={pick.name}
                  onClick={() => moveTo(index + 1, index, pick.name)}
                />
                <IconButton
                  icon={X}
                  action="Remove"
                  name={pick.name}
                  onClick={() => drop(index, pick.name)}
                />
              </span>
            </div>
            <TextAreaField
              label={`Note on ${pick.name}`}
              placeholder="Why you picked it, and who it suits"
              rows={2}
              className="[&>label]:sr-only"
              {...noteField(index)}
            />
          </li>
        ))}
      </ol>
      <p role="status" className="sr-only">
        {news}
      </p>
      {picks.length < COLLECTION_LIMITS.picks ? (
        <ToolSearch
          ref={search}
          label="Add a tool"
          except={picks.map(({ tool_id }) => tool_id)}
          onPick={({ id, name, url, logo }) =>
            append({ tool_id: id, name, url, logo, note: '', is_shown: true })
          }
        />
      ) : (
        <p className="text-sm text-muted">A collection holds up to {COLLECTION_LIMITS.picks} tools.</p>
      )}
    </div>
  );
}
