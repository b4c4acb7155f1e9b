import { useRef } from 'react';
import { TextField } from '#components/admin/fields.tsx';
import { useSite } from '#components/use-site.ts';
import { defaultTags } from '#domain/site-settings.ts';
import { withTags } from './form-values.ts';
import { RemovableChip } from '#components/removable-chip.tsx';
import type { ToolFields } from './bind-fields.ts';

interface TagsFieldProps {
  fields: ToolFields;
  /** Not yet added. The form holds it, so that saving takes it along. */
  typed: string;
  onType: (text: string) => void;
}

export function TagsField({ fields, typed, onType }: TagsFieldProps) {
  const { tags } = fields.values;
  const standIns = defaultTags(useSite())
    .map((tag) => `"${tag}"`)
    .join(' and ');
  const input = useRef<HTMLInputElement>(null);

  return (
    <div className="min-w-0 space-y-2 sm:col-span-2">
      <TextField
        ref={input}
        {...fields.labelled('tags')}
        hint={tags.length === 0 && `Enter adds a tag.${standIns && ` With none, it gets ${standIns}.`}`}
        value={typed}
        onChange={(event) => onType(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          fields.set({ tags: withTags(tags, typed) });
          onType('');
        }}
      />
      <ul className="flex flex-wrap gap-1.5 empty:hidden">
        {tags.map((tag) => (
          <RemovableChip
            key={tag}
            text={tag}
            label={`Remove tag ${tag}`}
            onRemove={() => {
              fields.set({ tags: tags.filter((other) => other !== tag) });
              input.current?.focus();
            }}
          />
        ))}
      </ul>
    </div>
  );
}
