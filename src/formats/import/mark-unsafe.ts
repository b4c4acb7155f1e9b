import { unsafeAddress } from '#domain/import-batch.ts';
import { assessUrl } from '#domain/safety/assess-url.ts';
import type { ImportedTool } from './types.ts';

/** The server judges each address again. This is so that a preview can say what it will refuse. */
export function markUnsafe(tool: ImportedTool): ImportedTool {
  const safety = assessUrl(tool.url);
  return safety.isSafe ? tool : { ...tool, unsafe: unsafeAddress(safety) };
}
