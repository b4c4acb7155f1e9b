import type { ReactNode } from 'react';
import { CheckboxField, SelectField } from '#components/admin/fields.tsx';
import { type FieldWith, TOOL_FIELDS } from '#domain/tool-fields.ts';
import type { ToolFields } from './bind-fields.ts';

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0 border-t">
      <legend className="pr-3 text-sm font-semibold">{title}</legend>
      <div className="grid grid-cols-1 gap-4 pt-3 sm:grid-cols-2">{children}</div>
    </fieldset>
  );
}

export function YesNoField({ name, fields }: { name: FieldWith<{ kind: 'yesNo' }>; fields: ToolFields }) {
  return (
    <SelectField {...fields.bind(name)}>
      <option value="">Unknown</option>
      <option value="true">Yes</option>
      <option value="false">No</option>
    </SelectField>
  );
}

interface ChoicesFieldProps {
  name: FieldWith<{ kind: 'choices' }>;
  legend: string;
  fields: ToolFields;
}

export function ChoicesField({ name, legend, fields: { values, set } }: ChoicesFieldProps) {
  const { options } = TOOL_FIELDS[name];
  const chosen: string[] = values[name];
  const toggle = (option: string, isOn: boolean) =>
    set({ [name]: Object.keys(options).filter((each) => (each === option ? isOn : chosen.includes(each))) });

  return (
    <fieldset className="sm:col-span-2">
      <legend className="mb-1.5 text-xs font-medium text-muted">{legend}</legend>
      <div className="flex flex-wrap gap-x-5 gap-y-2">
        {Object.entries(options).map(([option, label]) => (
          <CheckboxField
            key={option}
            label={label}
            checked={chosen.includes(option)}
            onChange={(event) => toggle(option, event.target.checked)}
          />
        ))}
      </div>
    </fieldset>
  );
}
