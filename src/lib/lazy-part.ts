import { createElement, lazy, use, useState, type ComponentType } from 'react';
import { browser } from 'react-dom';

/**
 * `lazy`, for a named export. The result has the type of that export, and once preloaded it does not suspend.
 * A page that is drawn on the server has the nearest fallback in its place.
 */
export function lazyPart<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name) {
  let loaded: ComponentType | undefined;
  const preload = async () => ({ default: (loaded = (await load())[name] as ComponentType) });
  const Lazy = lazy(preload);

  function Part(props: object) {
    use(browser());
    // A change of type would lose the part's state.
    const [Shown] = useState(() => loaded ?? Lazy);
    return createElement(Shown, props);
  }
  return Object.assign(Part, { preload }) as Module[Name] & { preload: typeof preload };
}
