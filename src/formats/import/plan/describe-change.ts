import type { FileRow } from '#domain/tool-file.ts';
import { sourceLines } from '../../export/sources-cell.ts';
import type { Field } from '../types.ts';
import { isEmptyValue } from './same-value.ts';

const LABELS: Record<string, string> = {
  url: 'Address',
  has_api: 'Has an API',
  rating: 'Editor’s rating',
  is_draft: 'Draft',
};

export const fieldLabel = (field: string) =>
  LABELS[field] ?? field.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase());

export function showValue(value: FileRow[Field]): string {
  if (value === null || isEmptyValue(value)) return '(empty)';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return String(value);
  return (Array.isArray(value) ? value : sourceLines(value)).join(', ');
}
