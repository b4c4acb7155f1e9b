import { useDeferredValue, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as v from 'valibot';
import { ConflictChoice } from '#components/admin/conflict-choice.tsx';
import { TextAreaField } from '#components/admin/fields.tsx';
import { Notice } from '#components/admin/notice.tsx';
import { SaveBar } from '#components/admin/save-bar.tsx';
import { Button } from '#components/button.tsx';
import { prose } from '#components/form/prose-schema.ts';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Markdown } from '#components/markdown.tsx';
import { useSite } from '#components/use-site.ts';
import type { SiteTextName } from '#config/site-config.ts';
import { isOutdated } from '#data/api-error.ts';
import { useSaveSiteText } from '#data/site/save-site.ts';
import type { StoredText } from '#data/site/site-texts.ts';
import { SITE_TEXTS } from '#entities/site/site-texts.ts';

/** `site_texts` checks the same number. */
const MAX_LENGTH = 30_000;
const TextSchema = v.object({ body: prose('text', MAX_LENGTH) });

interface TextFormProps {
  name: SiteTextName;
  stored: StoredText;
  /** Reads it anew, and starts the form again. */
  onDiscard: () => void;
}

export function TextForm({ name, stored, onDiscard }: TextFormProps) {
  const { label, layout, standard } = SITE_TEXTS[name];
  const standardText = standard(useSite()).trim();
  const [base, setBase] = useState(stored);
  const baseText = base.body ?? standardText;
  const form = useSchemaForm(TextSchema, { body: baseText }, { shouldFocusError: true });
  const body = useWatch({ control: form.control, name: 'body' }).trim();
  const preview = useDeferredValue(body.slice(0, MAX_LENGTH));
  const save = useSaveSiteText(name);
  useLeaveGuard(body !== baseText);

  // The default is not stored, so that it goes on following the settings and later releases.
  const saveOver = (replaces?: string) =>
    form.handleSubmit(() =>
      save.mutate({ body: body === standardText ? undefined : body, replaces }, { onSuccess: setBase }),
    );

  return (
    <form
      className="grid grid-cols-1 gap-3 xl:grid-cols-[2fr_3fr]"
      onSubmit={saveOver(base.updated_at ?? '')}
    >
      <TextAreaField
        label={`${label}, in Markdown`}
        rows={20}
        hint={`## makes a heading, and ### a ${layout === 'questions' ? 'question' : 'topic'}. Links, lists and tables work; HTML and pictures do not. An empty text is left out.`}
        className="xl:sticky xl:top-18 xl:self-start [&_textarea]:font-mono"
        {...form.field('body')}
      />
      <div className="min-w-0">
        <p aria-hidden className="mb-1.5 text-xs font-medium text-muted">
          Preview
        </p>
        {/* A link that was followed here would take the form away. */}
        <section
          aria-label="Preview"
          className="min-h-104.5 rounded-box border p-4"
          onClickCapture={(event) => (event.target as Element).closest('a') && event.preventDefault()}
        >
          <Markdown text={preview} layout={layout} />
        </section>
      </div>
      {save.error && (
        <div className="col-span-full">
          {isOutdated(save.error) ? (
            <ConflictChoice subject="This text" onDiscard={onDiscard} onOverwrite={saveOver()} />
          ) : (
            <Notice>Could not save the text. {save.error.message}</Notice>
          )}
        </div>
      )}
      <SaveBar label="Save Text" hasChanges={body !== baseText} isBusy={save.isPending}>
        <Button disabled={body === standardText} onClick={() => form.setValue('body', standardText)}>
          Use the default
        </Button>
      </SaveBar>
    </form>
  );
}
