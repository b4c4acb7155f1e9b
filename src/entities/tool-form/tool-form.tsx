import { valibotResolver } from '@hookform/resolvers/valibot';
import { useImperativeHandle, useRef, useState, useEffect } from 'react';
import { type FieldErrors, useForm } from 'react-hook-form';
import type { EditorProps } from '#components/admin/editor-dialog.tsx';
import { TextAreaField, TextField } from '#components/admin/fields.tsx';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { useIsUploading } from '#data/pictures/upload-picture.ts';
import type { StoredTool } from '#data/tools/edit-tool.ts';
import { FORM_TEXTS } from '#domain/form-limits.ts';
import { errorToast } from '#lib/toast.ts';
import { AddressField } from './address-field.tsx';
import { CategoryField } from './category-field.tsx';
import { ConflictDialog } from './conflict-dialog.tsx';
import { changedFields, type FormValues, toValues, withTags, FormSchema } from './form-values.ts';
import { FactFields, PlacementFields, ReviewFields } from './further-fields.tsx';
import { OtherCategoriesField } from './other-categories-field.tsx';
import { LogoField, ScreenshotField } from './picture-fields.tsx';
import { SourcedFields } from './sourced-fields.tsx';
import { TagsField } from './tags-field.tsx';
import { useAddress } from './use-address.ts';
import { bindFields } from './bind-fields.ts';
import { useToolSaving } from './use-tool-saving.ts';

export type ToolPrefill = Partial<StoredTool['draft']> & { submissionId?: number };

interface ToolFormProps extends EditorProps {
  toolId?: number;
  /** Read once. A later reload must not change what is being typed, or hide a conflict. */
  stored?: StoredTool;
  prefill?: ToolPrefill;
}

function reportMissing(errors: FieldErrors<FormValues>) {
  if (Object.values(errors).some(({ message }) => message === FORM_TEXTS.missing)) {
    errorToast('Missing fields', 'Please fill in all required fields');
  }
}

export function ToolForm({ ref, toolId, stored, prefill, onSaved, onCancel }: ToolFormProps) {
  const [base, setBase] = useState(stored);
  const untouched = toValues({ ...base?.draft, ...prefill });
  const form = useForm({
    resolver: valibotResolver(FormSchema),
    defaultValues: untouched,
    reValidateMode: 'onSubmit',
    shouldFocusError: false,
  });
  const fields = bindFields(form);
  const [typedTag, setTypedTag] = useState('');
  const address = useAddress(fields.values.url, base?.draft.url);
  const { save, isPending, newer, dismissNewer } = useToolSaving();
  const isUploading = useIsUploading();
  const element = useRef<HTMLFormElement>(null);
  const { submitCount, isSubmitting } = form.formState;
  // The library would go by the order in which the fields were registered, which is not the order on screen.
  useEffect(() => {
    if (submitCount > 0) element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [submitCount]);

  const { tags } = fields.values;
  const values = { ...fields.values, tags: typedTag ? withTags(tags, typedTag) : tags };
  const hasChanges = changedFields(untouched, values).length > 0;
  useImperativeHandle(ref, () => ({ hasChanges }));
  useLeaveGuard(hasChanges);

  function show(chosen: FormValues, on: StoredTool | undefined) {
    fields.set(chosen);
    setTypedTag('');
    setBase(on);
    dismissNewer();
  }

  function submit(chosen: FormValues, on: StoredTool | undefined) {
    show(chosen, on);
    const request = { id: toolId, version: on?.version, submissionId: prefill?.submissionId };
    void form.handleSubmit(async (tool) => {
      if (await save({ ...request, tool, markSafe: address.isMarkedSafe })) onSaved();
      else address.lookUpAgain();
    }, reportMissing)();
  }

  return (
    <>
      <form
        ref={element}
        noValidate
        className="space-y-6 **:scroll-mb-24 [&_textarea]:field-sizing-content [&_textarea]:min-h-16"
        onSubmit={(event) => {
          event.preventDefault();
          submit(values, base);
        }}
      >
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <AddressField fields={fields} address={address} safety={base?.safety} />
          <TextField required {...fields.bind('name')} />
          <CategoryField fields={fields} />
          <TextAreaField
            required={!values.is_draft}
            rows={2}
            className="sm:col-span-2"
            {...fields.bind('description')}
          />
          <OtherCategoriesField fields={fields} />
          <TagsField fields={fields} typed={typedTag} onType={setTypedTag} />
          <LogoField fields={fields} url={address.newUrl ?? base?.draft.url} />
          <ScreenshotField fields={fields} />
        </div>
        <FactFields fields={fields} />
        <SourcedFields fields={fields} />
        <ReviewFields fields={fields} />
        <PlacementFields fields={fields} />
        <FormButtons
          label={isPending ? 'Saving...' : toolId ? 'Update Tool' : 'Add Tool'}
          isBusy={isSubmitting}
          disabled={(address.blocksSaving || isUploading) && !isPending}
          isPinned
          onCancel={onCancel}
        />
      </form>
      {base && newer && (
        <ConflictDialog
          base={toValues(base.draft)}
          mine={values}
          newer={toValues(newer.draft)}
          onSave={(chosen) => submit(chosen, newer)}
          onLoadNewer={() => show(toValues(newer.draft), newer)}
          onClose={dismissNewer}
        />
      )}
    </>
  );
}
