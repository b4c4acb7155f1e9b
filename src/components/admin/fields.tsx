import { useId, type ComponentProps, type ReactNode } from 'react';
import { PasswordInput } from '../form/password-input.tsx';

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** For the wrapper, to place it in a grid. */
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

/** A label, a hint and an error around any control, which spreads the props it is given. */
export function Field({
  label,
  hint,
  error,
  className,
  children,
}: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-xs font-medium text-muted">
        {label}
      </label>
      {children({
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': error || hint ? noteId : undefined,
      })}
      {error ? (
        <p id={noteId} role="alert" className="mt-1.5 text-xs text-bad">
          {error}
        </p>
      ) : (
        hint && (
          <div id={noteId} className="mt-1.5 text-xs text-muted">
            {hint}
          </div>
        )
      )}
    </div>
  );
}

function split<Props extends Labelled>({ label, hint, error, className, ...own }: Props) {
  return [{ label, hint, error, className }, own] as const;
}

export function TextField(props: Labelled & ComponentProps<'input'>) {
  const [field, own] = split(props);
  return <Field {...field}>{(control) => <input className="field" {...control} {...own} />}</Field>;
}

export function TextAreaField(props: Labelled & ComponentProps<'textarea'>) {
  const [field, own] = split(props);
  return (
    <Field {...field}>
      {(control) => <textarea rows={3} className="field block" {...control} {...own} />}
    </Field>
  );
}

export function SelectField(props: Labelled & ComponentProps<'select'>) {
  const [field, own] = split(props);
  return <Field {...field}>{(control) => <select className="field" {...control} {...own} />}</Field>;
}

export function PasswordField(props: Labelled & ComponentProps<'input'>) {
  const [field, own] = split(props);
  return <Field {...field}>{(control) => <PasswordInput noun={field.label} {...control} {...own} />}</Field>;
}

export function CheckboxField({ label, ...own }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className="flex min-h-6 w-fit cursor-pointer items-center gap-2.5 text-sm">
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...own} />
      {label}
    </label>
  );
}
