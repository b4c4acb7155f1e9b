declare global {
  interface Window {
    /** Ends the keeping, and hands the app what was kept. */
    replayEarlyInput?: () => void;
  }
}

/** The browser itself follows links, submits the search and opens the menu. */
const NEEDS_APP = 'button:not([type=submit], [popovertarget])';

/** Keeps what happens to a drawn page before the app runs. Typed text stays in its field, where the app finds it. */
export function keepEarlyInput() {
  // One for each element: a second press, made because the first showed nothing, must not undo it.
  const kept = new Map<Element, () => void>();
  const listening = new AbortController();

  function keep(type: string, selector: string, replayOf: (element: HTMLElement) => () => void) {
    function listener(event: Event) {
      const element = (event.target as Element).closest<HTMLElement>(selector);
      if (!element) return;
      // React may be half-way through taking over, and would then handle it too.
      event.stopPropagation();
      kept.delete(element);
      kept.set(element, replayOf(element));
    }
    document.addEventListener(type, listener, { capture: true, signal: listening.signal });
  }

  keep('click', NEEDS_APP, (button) => {
    const { ariaPressed } = button;
    button.dataset.waiting = '';
    return () => {
      delete button.dataset.waiting;
      // The HTML does not know this browser's bookmarks, so the button may have turned out to be on already.
      if (button.ariaPressed === ariaPressed) button.click();
    };
  });
  keep('change', 'select', (select) => {
    const { value } = select as HTMLSelectElement;
    return () => Object.assign(select, { value }).dispatchEvent(new Event('change', { bubbles: true }));
  });
  for (const type of ['load', 'error'])
    keep(type, 'img', (picture) => () => picture.dispatchEvent(new Event(type)));

  window.replayEarlyInput = () => {
    listening.abort();
    for (const replay of kept.values()) replay();
    kept.clear();
  };
}
