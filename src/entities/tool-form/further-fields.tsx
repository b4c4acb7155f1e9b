import { useState } from 'react';
import { SelectField, TextAreaField, TextField } from '#components/admin/fields.tsx';
import { Options } from '#components/options.tsx';
import { Switch } from '#components/ui/switch.tsx';
import { EDITOR_RATING } from '#domain/tool-draft.ts';
import { fieldOf, fieldsOfKind, PRICING_LABELS, TOOL_FIELDS } from '#domain/tool-fields.ts';
import { formatDay } from '#lib/format.ts';
import type { ToolFields } from './bind-fields.ts';
import { ChoicesField, Group, YesNoField } from './field-parts.tsx';

export function FactFields({ fields }: { fields: ToolFields }) {
  const { bind } = fields;
  return (
    <Group title="Facts">
      <SelectField {...bind('pricing_model')}>
        <option value="">Unknown</option>
        <Options of={Object.entries(PRICING_LABELS)} />
      </SelectField>
      <TextField {...bind('company')} />
      {fieldsOfKind('yesNo').map(
        (name) => !fieldOf(name).isSourced && <YesNoField key={name} name={name} fields={fields} />,
      )}
      <TextAreaField rows={2} {...bind('pricing')} />
      <TextField placeholder="2024, 2024-03 or 2024-03-14" {...bind('launch_date')} />
      <ChoicesField name="platforms" legend="Platforms, if known" fields={fields} />
    </Group>
  );
}

/** Off until the owner turns it on, or every new tool would carry praise that no one gave. */
function EditorRating({ fields: { values, set, bind } }: { fields: ToolFields }) {
  const { min, max, step, start } = EDITOR_RATING;
  // The field stays while its number is being retyped.
  const [isTyping, setTyping] = useState(false);
  const isOn = values.rating !== '' || isTyping;
  return (
    <>
      <Switch
        label="Rate it as the editor"
        checked={isOn}
        onChange={(turnsOn) => {
          setTyping(false);
          set({ rating: turnsOn ? String(start) : '' });
        }}
      />
      {isOn && (
        <TextField
          type="number"
          {...{ min, max, step }}
          hint="Shown until visitors have rated."
          {...bind('rating')}
          onFocus={() => setTyping(true)}
        />
      )}
    </>
  );
}

export function ReviewFields({ fields }: { fields: ToolFields }) {
  return (
    <Group title="Review">
      <TextAreaField rows={4} className="sm:col-span-2" {...fields.bind('detailed_description')} />
      {fieldsOfKind('points').map((name) => (
        <TextAreaField key={name} placeholder="One on each line" {...fields.bind(name)} />
      ))}
      <EditorRating fields={fields} />
    </Group>
  );
}

export function PlacementFields({ fields: { values, set, bind } }: { fields: ToolFields }) {
  return (
    <Group title="Placement">
      <Switch
        label="Draft, hidden from visitors"
        checked={values.is_draft}
        onChange={(isOn) => set({ is_draft: isOn })}
      />
      <div className="max-sm:empty:hidden">
        {values.is_draft && (
          <TextField
            type="date"
            hint="Empty means when you say so. Days are in UTC."
            {...bind('publish_on')}
          />
        )}
      </div>
      {(['featured', 'sponsored'] as const).map((name) => (
        <Switch
          key={name}
          label={TOOL_FIELDS[name].label}
          checked={values[name]}
          onChange={(isOn) => set({ [name]: isOn })}
        />
      ))}
      {values.sponsored && (
        <p className="text-xs text-muted sm:col-start-2">
          {values.sponsor_ends_on
            ? `Booked until ${formatDay(values.sponsor_ends_on)}.`
            : 'It has no last day.'}{' '}
          Dates, buyer and price are set in the Sponsors tab.
        </p>
      )}
    </Group>
  );
}
