import { Plus, X } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { TextField } from '#components/admin/fields.tsx';
import { IconButton } from '#components/admin/icon-button.tsx';
import { Button } from '#components/button.tsx';
import type { useSchemaForm } from '#components/form/use-schema-form.ts';
import { MAX_LINKS, type IdentityValues } from './identity-values.ts';

export function LinksField({
  form,
}: {
  form: ReturnType<typeof useSchemaForm<IdentityValues, IdentityValues>>;
}) {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'links' });
  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} className="grid grid-cols-[2fr_3fr_auto] items-start gap-2 [&>button]:mt-6.5">
          <TextField
            label={`Link ${index + 1} text`}
            placeholder="Follow us"
            {...form.field(`links.${index}.label`)}
          />
          <TextField
            label={`Link ${index + 1} address`}
            inputMode="url"
            placeholder="https://"
            {...form.field(`links.${index}.url`)}
          />
          <IconButton icon={X} action="Remove" name={`link ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
      <Button
        className="btn-sm w-fit"
        disabled={fields.length >= MAX_LINKS}
        onClick={() => append({ label: '', url: '' })}
      >
        <Plus size={14} /> Add a link
      </Button>
    </>
  );
}
