import { Field } from '#components/admin/fields.tsx';
import { isHexColor } from '#lib/color.ts';

interface ColorFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function ColorField({ label, value, onChange }: ColorFieldProps) {
  const isValid = isHexColor(value);
  return (
    <Field label={label} error={isValid ? undefined : 'Enter a colour such as #a78bfa.'}>
      {(control) => (
        <div className="flex gap-2">
          <input
            type="color"
            aria-label={`Pick ${label}`}
            value={isValid ? value : '#000000'}
            className="size-10 shrink-0 cursor-pointer rounded-box border border-edge p-1.5"
            onChange={({ target }) => onChange(target.value)}
          />
          <input
            {...control}
            value={value}
            spellCheck={false}
            autoComplete="off"
            className="field min-w-0"
            onChange={({ target }) => onChange(target.value.trim())}
          />
        </div>
      )}
    </Field>
  );
}
