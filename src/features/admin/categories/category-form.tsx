import { useEffect, useRef } from 'react';
import * as v from 'valibot';
import { SelectField, TextAreaField, TextField } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Options } from '#components/options.tsx';
import { type AdminCategory, useSaveCategory } from '#data/categories/categories.ts';
import { iconForCategory } from '#domain/category-keywords.ts';
import { nearCategories } from '#domain/near-categories.ts';
import { text } from '#domain/tool-draft.ts';
import { TOOL_LIMITS } from '#domain/tool-fields.ts';
import { IconPicker } from './icon-picker.tsx';

const CategorySchema = v.object({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty('Please enter a category name')),
  icon: v.string(),
  introduction: text(TOOL_LIMITS.categoryIntroduction),
  sortOrder: v.pipe(v.string(), v.trim(), v.regex(/^(?:[1-9]\d{0,3})?$/, 'Give a number from 1 to 9999.')),
  parentId: v.string(),
});

interface CategoryFormProps {
  category?: AdminCategory;
  categories: AdminCategory[];
  onEndEdit: () => void;
}

/** Edits `category`, or adds one. */
export function CategoryForm({ category, categories, onEndEdit }: CategoryFormProps) {
  const { id, name = '', icon } = category ?? {};
  const form = useSchemaForm(CategorySchema, {
    name,
    icon: icon ?? '',
    introduction: category?.introduction ?? '',
    sortOrder: String(category?.sort_order ?? ''),
    parentId: String(category?.parent_id ?? ''),
  });
  const others = categories.filter((other) => other.id !== id);
  const isParent = others.some(({ parent_id }) => parent_id === id);
  const typed = form.watch('name').trim();
  const [near] = typed === name ? [] : nearCategories(typed, others);
  const element = useRef<HTMLFormElement>(null);
  useLeaveGuard(form.formState.isDirty);
  const save = useSaveCategory();
  const onSuccess = id ? onEndEdit : () => form.reset();

  useEffect(() => {
    const input = id ? element.current?.querySelector('input') : undefined;
    input?.focus();
    input?.scrollIntoView({ block: 'center' });
  }, [id]);

  return (
    <form
      ref={element}
      aria-label={id ? 'Edit category' : 'Add category'}
      className="panel flex flex-wrap items-start gap-x-3 gap-y-3 p-4 sm:gap-y-1.5"
      onSubmit={form.handleSubmit((values) =>
        save.mutate(
          { id, ...values, sortOrder: Number(values.sortOrder), parentId: Number(values.parentId) },
          { onSuccess },
        ),
      )}
    >
      <TextField
        label="Category Name"
        maxLength={TOOL_LIMITS.categoryName}
        className="min-w-0 flex-1 basis-64 max-sm:basis-full"
        autoComplete="off"
        hint={near && `There is already "${near.path}".`}
        {...form.field('name')}
      />
      <IconPicker
        value={form.watch('icon')}
        automatic={iconForCategory(form.watch('name'))}
        onChange={(next) => form.setValue('icon', next)}
      />
      <SelectField label="Parent" className="min-w-0 flex-1 basis-40" {...form.field('parentId')}>
        <option value="">{isParent ? 'None: it has subcategories' : 'None'}</option>
        {!isParent && (
          <Options of={others.filter(({ parent_id }) => !parent_id).map((top) => [top.id, top.name])} />
        )}
      </SelectField>
      <TextField
        label="Position"
        inputMode="numeric"
        placeholder="By name"
        autoComplete="off"
        className="w-28"
        {...form.field('sortOrder')}
      />
      <div className="basis-full max-sm:hidden" />
      <TextAreaField
        label="Introduction"
        rows={1}
        placeholder="Shown above its tools, and to search engines"
        className="min-w-0 flex-1 basis-64 max-sm:basis-full [&_textarea]:field-sizing-content"
        {...form.field('introduction')}
      />
      <div className="flex flex-wrap gap-2 sm:mt-5.5">
        <Button type="submit" isBusy={save.isPending} className="btn-primary">
          {id ? 'Update Category' : 'Add Category'}
        </Button>
        {id && <Button onClick={onEndEdit}>Cancel Edit</Button>}
      </div>
    </form>
  );
}
