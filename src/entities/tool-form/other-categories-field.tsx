import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useRef } from 'react';
import { SelectField } from '#components/admin/fields.tsx';
import { Options } from '#components/options.tsx';
import { categoriesQuery, suggestedCategoriesQuery } from '#data/categories/categories.ts';
import { useDebounced } from '#lib/use-debounced.ts';
import type { ToolFields } from './bind-fields.ts';
import { RemovableChip } from '#components/removable-chip.tsx';

const SUGGEST_AFTER_MS = 400;

/** The further categories, and the suggested ones. The first suggestion that is pressed becomes the main category. */
export function OtherCategoriesField({ fields }: { fields: ToolFields }) {
  const { data: categories } = useQuery(categoriesQuery);
  const select = useRef<HTMLSelectElement>(null);
  const { category_id: mainId, other_category_ids: ids } = fields.values;
  const name = useDebounced(fields.values.name.trim(), SUGGEST_AFTER_MS);
  const description = useDebounced(fields.values.description.trim(), SUGGEST_AFTER_MS);
  const hasText = name !== '' || description !== '';
  const suggested = useQuery({ ...suggestedCategoriesQuery(name, description), enabled: hasText });

  const isFree = ({ id }: { id: number }) => String(id) !== mainId && !ids.includes(id);
  const offers = (hasText && suggested.data?.filter(isFree)) || [];
  const add = (id: number) =>
    fields.set(mainId ? { other_category_ids: [...ids, id] } : { category_id: String(id) });

  return (
    <>
      <div className="min-w-0 space-y-2">
        <SelectField
          ref={select}
          {...fields.labelled('other_category_ids')}
          value=""
          onChange={(event) => add(Number(event.target.value))}
        >
          <option value="">Add a further category</option>
          <Options of={categories?.filter(isFree).map(({ id, path }) => [id, path])} />
        </SelectField>
        <ul className="flex flex-wrap gap-1.5 empty:hidden">
          {ids
            .filter((id) => categories && String(id) !== mainId)
            .map((id) => {
              const path = categories?.find((category) => category.id === id)?.path ?? 'A deleted category';
              function remove() {
                fields.set({ other_category_ids: ids.filter((other) => other !== id) });
                select.current?.focus();
              }
              return <RemovableChip key={id} text={path} label={`Remove from ${path}`} onRemove={remove} />;
            })}
        </ul>
      </div>
      <div role="group" aria-label="Suggestions" className="min-w-0">
        {offers.length > 0 && (
          <p className="mb-1.5 text-xs font-medium text-muted">Suggested by similar tools</p>
        )}
        <div className="flex flex-wrap gap-1.5 sm:pt-1">
          {offers.map(({ id, name: offer }) => (
            <button
              key={id}
              type="button"
              className="chip min-h-7 border-accent/40 text-ink hover:border-accent"
              onClick={() => {
                add(id);
                select.current?.focus();
              }}
            >
              <Plus size={12} /> <span className="sr-only">File under</span> {offer}
            </button>
          ))}
        </div>
      </div>
    </>
  );
}
