import { useState } from 'react';
import { SelectField } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';
import { Options } from '#components/options.tsx';
import { EXPORT_COLUMNS } from '#formats/export/export-columns.ts';
import { STAMP_COLUMN } from '#formats/export/tool-stamp.ts';
import type { ColumnDescription } from '#formats/import/columns/describe-columns.ts';
import { fieldLabel } from '#formats/import/plan/describe-change.ts';
import type { Field, Mapping } from '#formats/import/types.ts';

const ALWAYS_SHOWN = new Set<Field>(['name', 'url', 'description', 'category']);
const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western European',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
};

interface ColumnChoicesProps {
  columns: ColumnDescription[];
  mapping: Mapping;
  /** Our own columns need no checking. */
  isExport: boolean;
  onMapping: (mapping: Mapping) => void;
  /** Undefined for a file that is not text. */
  encoding: string | undefined;
  onEncoding: (encoding: string) => void;
}

export function ColumnChoices({
  columns,
  mapping,
  isExport,
  onMapping,
  encoding,
  onEncoding,
}: ColumnChoicesProps) {
  const [detected] = useState(mapping);
  const [showsAll, setShowsAll] = useState(false);
  const fields = EXPORT_COLUMNS.filter(
    (field) =>
      showsAll ||
      (!isExport && (ALWAYS_SHOWN.has(field) || field in detected || field in mapping)) ||
      (field === 'url' && mapping.url === undefined),
  );
  const used = new Set(Object.values(mapping));
  const unused = columns
    .filter(({ label }, index) => !used.has(index) && label !== STAMP_COLUMN)
    .map(({ label }) => label);

  function choose(field: Field, column: string) {
    const { [field]: _earlier, ...others } = mapping;
    onMapping(column === '' ? others : { ...others, [field]: Number(column) });
  }

  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className="text-sm font-semibold">Columns</legend>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4 empty:hidden">
        {fields.map((field) => (
          <SelectField
            key={field}
            label={fieldLabel(field)}
            value={mapping[field] ?? ''}
            hint={<p className="truncate">{columns[mapping[field] ?? -1]?.samples[0]}</p>}
            error={
              field === 'url' && mapping.url === undefined ? 'Choose the column of web addresses.' : undefined
            }
            onChange={(event) => choose(field, event.target.value)}
          >
            <option value="">None</option>
            <Options of={columns.map(({ label }, index) => [index, label])} />
          </SelectField>
        ))}
        {showsAll && encoding !== undefined && (
          <SelectField
            label="Text encoding"
            value={encoding}
            onChange={(event) => onEncoding(event.target.value)}
          >
            <option value="">Detect</option>
            <Options of={Object.entries(ENCODINGS)} />
          </SelectField>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button className="btn-sm" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer fields' : 'More fields'}
        </Button>
        {isExport && (
          <p className="text-xs text-muted">This is a ToolAtlas export, so its columns are known.</p>
        )}
        {unused.length > 0 && (
          <p className="text-xs wrap-anywhere text-muted">Unmatched columns: {unused.join(', ')}</p>
        )}
      </div>
    </fieldset>
  );
}
