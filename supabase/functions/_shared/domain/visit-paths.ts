import { withoutToolName } from './tool-path.ts';

const MAX_VISIT_PATH = 200;

export const storedPath = (path: string) =>
  withoutToolName(path.replace(/[?#].*/, '')).slice(0, MAX_VISIT_PATH);

/** The owner's pages are not visits. The router ignores case, so this does too. */
export const isCountedPath = (path: string) => !/^\/(admin|kabu)/i.test(path);
