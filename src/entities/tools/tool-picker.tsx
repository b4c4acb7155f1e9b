import { X } from 'lucide-react';
import { type Ref, useEffect, useRef } from 'react';
import { TextField } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import type { NamedTool, ToolSummary } from '#data/tools/types.ts';
import { hostOf } from '#lib/format.ts';
import { useToolPicker } from './use-tool-picker.ts';

const MATCHES_SHOWN = 5;

interface ToolSearchProps {
  ref: Ref<HTMLInputElement>;
  label: string;
  error?: string;
  except: (number | undefined)[];
  onPick: (tool: ToolSummary) => void;
}

/** The picker's box and its matches, for a form that shows the chosen tools in its own way. */
export function ToolSearch({ ref, label, error, except, onPick }: ToolSearchProps) {
  const picker = useToolPicker({ except, shown: MATCHES_SHOWN });
  const { query } = picker;
  const isSearching = picker.input.value.trim() !== '';
  // Until the first search is sent, the query holds the home page's list.
  const found = picker.search && !query.isPlaceholderData ? picker.offered : undefined;
  const status = !query.error && (found ? found.length === 0 && 'No listed tool matches.' : 'Searching...');

  // At the foot of a long form, the matches arrive out of sight.
  const matches = useRef<HTMLUListElement>(null);
  const firstId = found?.[0]?.id;
  useEffect(() => {
    if (firstId) matches.current?.scrollIntoView({ block: 'nearest' });
  }, [firstId]);

  function pick(tool: ToolSummary) {
    picker.setText('');
    onPick(tool);
  }

  return (
    <div className="space-y-2">
      <TextField
        ref={ref}
        label={label}
        error={error}
        placeholder="Search by name"
        autoComplete="off"
        {...picker.input}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <p role="status" className="text-sm text-muted empty:m-0">
        {isSearching && status}
      </p>
      {isSearching && query.error && (
        <LoadError size="line" title="Could not look for tools." retry={query.refetch} />
      )}
      {isSearching && (
        <ul ref={matches} aria-label="Matching tools">
          {found?.map((tool) => (
            <li key={tool.id}>
              <button
                type="button"
                className="flex w-full items-center gap-3 rounded-box p-2 text-left text-sm hover:bg-raised"
                onClick={() => pick(tool)}
              >
                <ToolLogo tool={tool} className="size-8" />
                <span className="truncate font-medium">{tool.name}</span>{' '}
                <span className="ml-auto truncate text-xs text-muted">{hostOf(tool.url)}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface ToolPickerProps {
  label: string;
  /** One more than this replaces the last. */
  most: number;
  exceptId?: number;
  error?: string;
  picked: NamedTool[];
  onChange: (picked: NamedTool[]) => void;
}

/** Chooses among the listed tools by searching. */
export function ToolPicker({ label, most, exceptId, error, picked, onChange }: ToolPickerProps) {
  const input = useRef<HTMLInputElement>(null);

  function change(tools: NamedTool[]) {
    onChange(tools);
    input.current?.focus();
  }

  return (
    <div className="space-y-2">
      <ToolSearch
        ref={input}
        label={label}
        error={error}
        except={[exceptId, ...picked.map(({ id }) => id)]}
        onPick={(tool) => change([...picked.slice(0, most - 1), tool])}
      />
      <ul aria-label="Chosen tools" className="flex flex-wrap gap-2 empty:hidden">
        {picked.map(({ id, name }) => (
          <li key={id} className="max-w-full">
            <Button
              aria-label={`Remove ${name}`}
              className="btn-sm max-w-full border-accent/40"
              onClick={() => change(picked.filter((tool) => tool.id !== id))}
            >
              <span className="truncate">{name}</span> <X size={14} />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
