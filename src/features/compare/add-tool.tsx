import { Plus } from 'lucide-react';
import { useRef, useState, type FormEvent } from 'react';
import { Button } from '#components/button.tsx';
import { SponsoredBadge } from '#components/sponsored-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { COMPARE } from '#config/limits.ts';
import { useBookmarks } from '#entities/my-tools/bookmark-store.ts';
import { parseView, toListRequest } from '#entities/directory/view.ts';
import { useToolPicker } from '#entities/tools/use-tool-picker.ts';
import { useEarlyEntry } from '#lib/use-early-entry.ts';

interface AddToolProps {
  chosen: number[];
  /** Where to look for suggestions, if My Tools has none left. */
  categoryId: number;
  onPick: (id: number) => void;
}

export function AddTool({ chosen, categoryId, onPick }: AddToolProps) {
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [isUsed, setUsed] = useState(false);
  const isOpen = isUsed || chosen.length < COMPARE.least;
  const saved = useBookmarks();
  const myTools = saved.some((id) => !chosen.includes(id));
  const { query, search, offered, setText, input } = useToolPicker({
    except: chosen,
    shown: COMPARE.suggestions,
    suggestions: isOpen ? toListRequest(parseView({ myTools, categoryId }), saved) : undefined,
  });
  const { error, isPlaceholderData, refetch } = query;
  useEarlyEntry(field, ({ text, hasFocus }) => {
    setText(text);
    setUsed(hasFocus || text !== '');
  });

  function pick(id: number) {
    setText('');
    setUsed(true);
    form.current?.focus({ preventScroll: true });
    onPick(id);
  }

  function goToResults(event: FormEvent) {
    event.preventDefault();
    form.current?.querySelector<HTMLElement>('li button')?.focus();
  }

  function caption() {
    if (error) return `Could not look for tools. ${error.message}`;
    if (!offered || isPlaceholderData) return 'Looking...';
    if (search) return offered.length > 0 ? `Matches for "${search}"` : `No other tool matches "${search}".`;
    if (offered.length === 0) return 'Type a name or a task.';
    return myTools ? 'From My Tools' : 'Suggestions';
  }

  return (
    // By this method, Enter does nothing until the app has loaded.
    <form ref={form} method="dialog" tabIndex={-1} className="space-y-2" onSubmit={goToResults}>
      <input
        {...input}
        ref={field}
        aria-label="Add a tool"
        placeholder="Add a tool: search by name or task"
        className="field max-w-md"
        onFocus={() => setUsed(true)}
      />
      {isOpen && (
        <>
          <p role="status" className="text-xs text-muted">
            {caption()}
          </p>
          {error && (
            <Button className="btn-sm" onClick={() => void refetch()}>
              Try again
            </Button>
          )}
          <ul className="flex min-h-10 flex-wrap gap-2">
            {offered?.map((tool) => (
              <li key={tool.id} className="max-w-full">
                <Button title={tool.description} className="max-w-full px-2.5" onClick={() => pick(tool.id)}>
                  <ToolLogo tool={tool} className="size-6 text-xs" />
                  <span className="sr-only">Add</span> <span className="truncate">{tool.name}</span>
                  {tool.sponsored && <SponsoredBadge />}
                  <Plus size={14} className="text-muted" />
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
    </form>
  );
}
