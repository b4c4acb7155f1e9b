import { useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { SelectField, TextField } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Options } from '#components/options.tsx';
import { categoriesQuery, useSaveCategory } from '#data/categories/categories.ts';
import type { ToolFields } from './bind-fields.ts';

const NEW = 'new';

export function CategoryField({ fields }: { fields: ToolFields }) {
  const { data: categories, error, refetch } = useQuery(categoriesQuery);
  const save = useSaveCategory();
  const select = useRef<HTMLSelectElement>(null);
  const [name, setName] = useState('');
  const [wantsNew, setWantsNew] = useState(false);
  const isCreating = (wantsNew && !fields.values.category_id) || categories?.length === 0;
  const { label, error: fault } = fields.labelled('category_id');

  function choose(id: string) {
    setWantsNew(id === NEW);
    fields.set({ category_id: id === NEW ? '' : id });
  }

  function create() {
    const onSuccess = (id: number) => {
      choose(String(id));
      setName('');
      select.current?.focus();
    };
    save.mutate({ name }, { onSuccess });
  }

  return (
    <div className="min-w-0 space-y-3">
      <SelectField
        required={!fields.values.is_draft}
        ref={select}
        label={label}
        value={isCreating ? NEW : fields.values.category_id}
        error={fault && (isCreating ? 'Create the category first.' : fault)}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="">{categories || error ? 'Choose a category' : 'Loading...'}</option>
        <Options of={categories?.map((category) => [category.id, category.path])} />
        <option value={NEW}>New category...</option>
      </SelectField>
      {error && !categories && <LoadError size="line" title="Failed to fetch categories." retry={refetch} />}
      {isCreating && (
        <div className="flex items-end gap-2">
          <TextField
            label="New category name"
            className="min-w-0 flex-1"
            value={name}
            onChange={(event) => setName(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
              event.preventDefault();
              create();
            }}
          />
          <Button isBusy={save.isPending} onClick={create}>
            Create
          </Button>
        </div>
      )}
    </div>
  );
}
