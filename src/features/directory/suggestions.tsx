import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useId, useState, type AriaAttributes, type RefObject } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import { suggestToolsQuery } from '#data/search/suggest-tools.ts';
import { useDebounced } from '#lib/use-debounced.ts';

const SUGGEST_DEBOUNCE_MS = 120;

interface SuggestionsProps {
  input: RefObject<HTMLInputElement | null>;
  text: string;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
  /** Receives the attributes that tie the box to this list. */
  onListState: (attributes: AriaAttributes | undefined) => void;
}

function useSuggestions(text: string, isOpen: boolean) {
  const asked = useDebounced(text, SUGGEST_DEBOUNCE_MS);

  const isWanted = isOpen && text !== '' && asked !== '';
  // While the visitor types on, the last list stays. One for an unrelated text would mislead.
  const isRelated = text.startsWith(asked) || asked.startsWith(text);
  const { data } = useQuery({
    ...suggestToolsQuery(asked),
    enabled: isWanted && isRelated,
    placeholderData: keepPreviousData,
  });
  return isWanted && isRelated && data ? data : [];
}

/** The list of a combobox. Focus stays in the box, and Enter with nothing highlighted is left to its form. */
export function Suggestions({ input, text, isOpen, setOpen, onListState }: SuggestionsProps) {
  const navigate = useNavigate();
  const listId = useId();
  const tools = useSuggestions(text, isOpen);
  const [highlight, setHighlight] = useState<{ text: string; id?: number }>();
  if (highlight && (!isOpen || highlight.text !== text)) setHighlight(undefined);

  const active = tools.find(({ id }) => id === highlight?.id);
  const activeId = active && `${listId}-${active.id}`;
  const isShown = tools.length > 0;

  useEffect(() => {
    onListState(
      isShown
        ? { 'aria-expanded': true, 'aria-controls': listId, 'aria-activedescendant': activeId }
        : undefined,
    );
  }, [isShown, listId, activeId, onListState]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      // The box itself is one stop of the cycle.
      const stops = [undefined, ...tools];
      const next = stops.indexOf(active) + (event.key === 'ArrowDown' ? 1 : -1);
      setOpen(true);
      setHighlight({ text, id: stops.at(next % stops.length)?.id });
    } else if (event.key === 'Enter' && active) void navigate(paths.tool(active));
    else if (event.key === 'Escape' && isOpen) setOpen(false);
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    input.current?.addEventListener('keydown', (event) => onKeyDown(event), { signal });
    // A finger that scrolls to the results leaves the focus in the box.
    addEventListener('touchmove', () => setOpen(false), { signal, passive: true });
    return () => listening.abort();
  }, [input, setOpen]);

  if (!isShown) return null;
  return (
    <div
      id={listId}
      role="listbox"
      aria-label="Suggestions"
      tabIndex={-1}
      className="panel absolute inset-x-0 top-full z-30 mt-2 animate-rise p-1.5 shadow-2xl shadow-shade"
      onMouseDown={(event) => event.preventDefault()}
    >
      {tools.map((tool) => (
        <Link
          key={tool.id}
          id={`${listId}-${tool.id}`}
          to={paths.tool(tool)}
          role="option"
          tabIndex={-1}
          aria-selected={tool === active}
          className="flex h-10 items-center gap-3 rounded-box px-2.5 text-sm -outline-offset-2 outline-accent hover:bg-raised aria-selected:bg-raised aria-selected:outline-2"
        >
          <ToolLogo tool={tool} className="size-6 text-xs" />
          <span className="max-w-2/3 shrink-0 truncate font-medium">{tool.name}</span>{' '}
          <span className="truncate text-muted">{tool.description}</span>
        </Link>
      ))}
    </div>
  );
}
