import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { Button } from '#components/button.tsx';
import { Options } from '#components/options.tsx';
import { filterCountsQuery } from '#data/tools/count-filters.ts';
import type { Filters, ListRequest, ToolSummary } from '#data/tools/types.ts';
import { TOOL_LIMITS } from '#domain/tool-fields.ts';
import { type FilterName, tickedValue, TOOL_FILTERS } from '#domain/tool-filters.ts';
import { formatNumber } from '#lib/format.ts';

const LABEL = 'mb-1 block text-xs text-muted';

interface FilterPanelProps {
  request: ListRequest;
  /** The tools on screen, whose tags are offered. */
  tools: ToolSummary[];
  onChange: (filters: Filters) => void;
}

export function FilterPanel({ request, tools, onChange }: FilterPanelProps) {
  const { filters = {} } = request;
  // The filters work without their counts.
  const { data: counts } = useQuery(filterCountsQuery(request));
  const counted = (text: string, name: FilterName, value: string | true) =>
    counts ? `${text} (${formatNumber(counts[name]?.[String(value)] ?? 0)})` : text;
  const id = useId();
  const tags = [...new Set(tools.flatMap((tool) => tool.tags))].toSorted();
  // The view arrives a moment after a change. Until then the controls show what was asked for.
  const [draft, setDraft] = useState({ from: filters, values: filters });
  if (JSON.stringify(draft.from) !== JSON.stringify(filters)) setDraft({ from: filters, values: filters });
  const { values } = draft;

  function apply(next: Filters) {
    setDraft({ from: filters, values: next });
    onChange(next);
  }
  const applyTag = () => (values.tag ?? '').trim() !== (filters.tag ?? '') && apply(values);

  return (
    <div role="group" aria-label="Filters" className="panel mb-5 p-4">
      <div className="mb-2 grid grid-cols-2 gap-x-3 md:flex md:flex-wrap md:gap-x-6">
        {TOOL_FILTERS.map(
          (filter) =>
            !filter.options && (
              <label key={filter.name} className="flex min-h-10 items-center gap-2 text-sm">
                <input
                  type="checkbox"
                  className="size-4 shrink-0 accent-accent"
                  checked={!!values[filter.name]}
                  onChange={(event) =>
                    apply({
                      ...values,
                      [filter.name]: event.target.checked ? tickedValue(filter) : undefined,
                    })
                  }
                />
                {counted(filter.label, filter.name, tickedValue(filter))}
              </label>
            ),
        )}
      </div>
      <div className="grid grid-cols-2 items-end gap-3 md:flex md:flex-wrap">
        {TOOL_FILTERS.map(
          ({ name, label, options }) =>
            options && (
              <div key={name} className="md:w-48">
                <label htmlFor={id + name} className={LABEL}>
                  {label}
                </label>
                <select
                  id={id + name}
                  className="field"
                  value={String(values[name] ?? '')}
                  onChange={(event) => apply({ ...values, [name]: event.target.value })}
                >
                  <option value="">Any</option>
                  <Options
                    of={Object.entries(options).map(([value, text]) => [value, counted(text, name, value)])}
                  />
                </select>
              </div>
            ),
        )}
        <div className="col-span-2 md:w-52">
          <label htmlFor={`${id}tag`} className={LABEL}>
            Tag
          </label>
          <input
            id={`${id}tag`}
            list={`${id}tags`}
            className="field"
            placeholder="Any"
            autoComplete="off"
            enterKeyHint="done"
            maxLength={TOOL_LIMITS.tag}
            value={values.tag ?? ''}
            onChange={({ target: { value: tag }, nativeEvent }) => {
              const isTyped =
                nativeEvent instanceof InputEvent && nativeEvent.inputType !== 'insertReplacementText';
              if (isTyped && tag !== '') setDraft({ from: filters, values: { ...values, tag } });
              else apply({ ...values, tag });
            }}
            onKeyDown={(event) => event.key === 'Enter' && applyTag()}
            onBlur={applyTag}
          />
          <datalist id={`${id}tags`}>
            {tags.map((tag) => (
              <option key={tag}>{tag}</option>
            ))}
          </datalist>
        </div>
      </div>
      <div className="mt-2 flex items-center justify-between gap-3">
        <p className="text-xs text-muted">A filter leaves out the tools for which that fact is unknown.</p>
        <Button className="btn-quiet btn-sm" onClick={() => apply({})}>
          Reset
        </Button>
      </div>
    </div>
  );
}
