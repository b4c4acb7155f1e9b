import { Controller } from 'react-hook-form';
import * as v from 'valibot';
import { TextField } from '#components/admin/fields.tsx';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Dialog } from '#components/ui/dialog.tsx';
import { type AffiliateLink, useSaveAffiliateLink } from '#data/sponsors/affiliate-links.ts';
import { ToolPicker } from '#entities/tools/tool-picker.tsx';
import { PickedTool } from './booking-form.ts';

const AffiliateSchema = v.object({
  picked: PickedTool,
  url: v.pipe(v.string(), v.trim(), v.nonEmpty('Give the address.')),
});

export function AffiliateDialog({ link, onClose }: { link?: AffiliateLink; onClose: () => void }) {
  const first = { picked: link ? [link] : [], url: link?.url ?? '' };
  const form = useSchemaForm(AffiliateSchema, first, { reValidateMode: 'onChange' });
  const save = useSaveAffiliateLink();
  const submit = form.handleSubmit(({ picked: [tool], url }) => {
    if (tool) save.mutate({ toolId: tool.id, url }, { onSuccess: onClose });
  });

  return (
    <Dialog
      title={link ? `Affiliate link of ${link.name}` : 'Add an affiliate link'}
      description="It gets a safety check of its own, now and every week. Unless that passes, visitors go to the tool’s own address."
      keepOnOutsideClick
      onClose={onClose}
    >
      <form noValidate className="space-y-4" onSubmit={submit}>
        {!link && (
          <Controller
            control={form.control}
            name="picked"
            render={({ field: { value, onChange }, fieldState: { error } }) => (
              <ToolPicker label="Tool" most={1} error={error?.message} picked={value} onChange={onChange} />
            )}
          />
        )}
        <TextField
          label="Affiliate address"
          type="url"
          hint="A tool has one at most."
          {...form.field('url')}
        />
        <FormButtons label="Check and save" isBusy={save.isPending} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
