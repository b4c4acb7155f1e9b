import { urlKey } from '#domain/address/url-key.ts';
import type { ToolValues } from '#domain/tool-fields.ts';
import { sourceLines } from './sources-cell.ts';

export const STAMP_COLUMN = 'toolatlas_id';

/**
 * Which tool an exported row is. An id alone would name an unrelated tool on another site, so it goes with a hash of
 * the address that the tool had. A second hash tells whether the row's sources have been edited.
 */
export interface Stamp {
  id: number;
  address: string;
  sources: string;
}

/** FNV-1a. It guards against a mix-up, not against forgery. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) value = Math.imul(value ^ byte, 0x01000193);
  return (value >>> 0).toString(36);
}

export const addressHash = (url: string) => hash(urlKey(url));
export const sourcesHash = (sources: ToolValues['sources']) =>
  hash(sourceLines(sources).join(' ').replace(/\s+/g, ' '));

/** It starts with a letter, so that no spreadsheet takes it for a number or a date. */
export const writeStamp = (tool: { id: number } & Pick<ToolValues, 'url' | 'sources'>) =>
  `t${tool.id}-${addressHash(tool.url)}-${sourcesHash(tool.sources)}`;

export function readStamp(cell: string): Stamp | undefined {
  const [, id, address, sources] = /^t([1-9]\d{0,8})-(\w+)-(\w+)$/.exec(cell.trim()) ?? [];
  return id && address && sources ? { id: Number(id), address, sources } : undefined;
}
