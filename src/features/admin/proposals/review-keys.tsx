import { useEffect, useEffectEvent } from 'react';
import { canPublish, type Review, type Row } from './use-review.ts';

const LEGEND = [
  ['A', 'accept'],
  ['E', 'edit'],
  ['S', 'skip'],
  ['J K', 'down, up'],
  ['T', 'accept the tool'],
  ['P', 'and publish it'],
  ['Shift+A', 'accept the page'],
  ['U', 'undo'],
];

function actionsOn(row: Row, review: Review): Record<string, () => void> {
  const { tool, proposal } = row;
  const categories = proposal.subject === 'category' ? proposal.value : [];
  return {
    a: () => review.accept(row),
    e: () => review.edit(row),
    s: () => review.skip(row),
    t: () => review.acceptTool(tool),
    p: () => review.acceptTool(tool, canPublish(tool)),
    'shift+a': () => review.acceptPage(),
    ...Object.fromEntries(categories.map(({ id }, place) => [place + 1, () => review.choose(row, id)])),
  };
}

/** Listens for the review's keys, wherever nothing is being typed, and lists them. */
export function ReviewKeys({ review }: { review: Review }) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isElsewhere =
      event.target instanceof Element && event.target.closest('form, input, select, textarea');
    if (isElsewhere || document.querySelector('[role=dialog]') || review.isEditing) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Some keyboards need Shift for digits.
    const key = (event.shiftKey && !/\d/.test(event.key) ? 'shift+' : '') + event.key.toLowerCase();
    const moves: Record<string, () => void> = { j: () => review.move(1), k: () => review.move(-1) };
    // A key that is held down must not decide what nobody has seen.
    const decisions: typeof moves = event.repeat
      ? {}
      : { u: review.undo, ...(review.current && actionsOn(review.current, review)) };
    const action = moves[key] ?? decisions[key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  if (!review.current) return null;
  return (
    <ul
      aria-label="Keys"
      className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted max-md:hidden pointer-coarse:hidden"
    >
      {LEGEND.map(([keys, does]) => (
        <li key={keys}>
          <kbd>{keys}</kbd> {does}
        </li>
      ))}
    </ul>
  );
}
