import { type RefObject, useEffectEvent, useLayoutEffect } from 'react';

/** For a field that came with the HTML, so that the visitor may be in it already, and have typed. */
export function useEarlyEntry(
  field: RefObject<HTMLInputElement | null>,
  adopt: (entry: { text: string; hasFocus: boolean }) => void,
) {
  const read = useEffectEvent(() =>
    adopt({ text: field.current?.value ?? '', hasFocus: document.activeElement === field.current }),
  );
  useLayoutEffect(() => read(), []);
}
