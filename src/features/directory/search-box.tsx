import { Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type AriaAttributes, type SubmitEvent } from 'react';
import { Boundary } from '#components/boundary.tsx';
import { Button } from '#components/button.tsx';
import { useSite } from '#components/use-site.ts';
import { MAX_SEARCH_LENGTH, SEARCH_DEBOUNCE_MS } from '#config/limits.ts';
import { isDirectoryPath } from '#config/directory-path.ts';
import { ROUTES } from '#config/paths.ts';
import { withSubject } from '#domain/site-settings.ts';
import { cleanSearch } from '#entities/directory/view.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import { errorToast } from '#lib/toast.ts';
import { useEarlyEntry } from '#lib/use-early-entry.ts';

const Suggestions = lazyPart(() => import('./suggestions.tsx'), 'Suggestions');

interface SearchBoxProps {
  search: string;
  onSearch: (search: string) => void;
  onSubmit: () => void;
}

export function SearchBox({ search, onSearch, onSubmit }: SearchBoxProps) {
  const tools = withSubject(useSite());
  const [text, setText] = useState(search);
  const [wasFocused, setWasFocused] = useState(false);
  const [isSuggesting, setSuggesting] = useState(false);
  const [listState, setListState] = useState<AriaAttributes>();
  const input = useRef<HTMLInputElement>(null);
  const lastSent = useRef(search);

  function send(value: string) {
    lastSent.current = cleanSearch(value);
    onSearch(lastSent.current);
  }

  useEarlyEntry(input, (entry) => {
    setText(entry.text);
    setWasFocused(entry.hasFocus);
    setSuggesting(entry.hasFocus);
  });

  // Back or a category changes the search from outside. Our own echo must not undo what was typed since.
  useEffect(() => {
    if (search !== lastSent.current) setText(search);
    lastSent.current = search;
  }, [search]);

  const sendIfChanged = useEffectEvent(
    (value: string) => cleanSearch(value) !== lastSent.current && send(value),
  );
  useEffect(() => {
    // This box outlives a move to a page whose code is still loading, and must not call the visitor back.
    const timer = setTimeout(
      () => isDirectoryPath(location.pathname) && sendIfChanged(text),
      SEARCH_DEBOUNCE_MS,
    );
    return () => clearTimeout(timer);
  }, [text]);

  useEffect(() => {
    function focusOnSlash(event: KeyboardEvent) {
      const isTyping = (event.target as Element).closest?.('input, textarea, select, [role=dialog]');
      if (event.key !== '/' || event.ctrlKey || event.metaKey || isTyping) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setSuggesting(false);
    if (!cleanSearch(text)) {
      errorToast('Please enter a keyword', `Type something in the search box to search for ${tools}.`);
      return;
    }
    send(text);
    onSubmit();
  }

  function clear() {
    setText('');
    send('');
    input.current?.focus();
  }

  return (
    <form
      role="search"
      action={ROUTES.search}
      onSubmit={submit}
      className="relative w-full max-w-2xl rounded-full bg-brand p-px shadow-[0_0_3rem_-1rem] shadow-accent/40 outline-offset-2 outline-accent-hover has-[input:focus-visible]:outline-2"
    >
      <div className="flex h-12 items-center rounded-full bg-surface pr-1 pl-4 md:h-14 md:pr-2 md:pl-6">
        <input
          ref={input}
          type="text"
          name="q"
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={false}
          aria-controls={undefined}
          aria-keyshortcuts="/"
          {...listState}
          enterKeyHint="search"
          autoComplete="off"
          spellCheck={false}
          aria-label={`Search for ${tools}`}
          placeholder={`Search for ${tools}, categories, or features...`}
          maxLength={MAX_SEARCH_LENGTH}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setSuggesting(true);
          }}
          onFocus={() => setWasFocused(true)}
          onBlur={() => setSuggesting(false)}
          className="h-full min-w-0 flex-1 text-ellipsis outline-none placeholder:text-muted max-md:placeholder:text-sm"
        />
        {text && (
          <Button aria-label="Clear" className="btn-quiet btn-icon rounded-full" onClick={clear}>
            <X size={18} />
          </Button>
        )}
        <Button type="submit" aria-label="Search" className="btn-primary btn-icon rounded-full">
          <Search size={18} />
        </Button>
      </div>
      {wasFocused && (
        <Boundary>
          <Suggestions
            input={input}
            text={cleanSearch(text)}
            isOpen={isSuggesting}
            setOpen={setSuggesting}
            onListState={setListState}
          />
        </Boundary>
      )}
    </form>
  );
}
