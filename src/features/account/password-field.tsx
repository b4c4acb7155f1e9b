import { useId, type ComponentProps } from 'react';
import { PasswordInput } from '#components/form/password-input.tsx';

/** The least is `minimum_password_length` in supabase/config.toml; the most is bcrypt's. */
const PASSWORD_LENGTH = { least: 8, most: 72 };

type PasswordFieldProps = { label: string; isNew: boolean } & ComponentProps<'input'>;

export function PasswordField({ label, isNew, ...input }: PasswordFieldProps) {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <div className="mt-1.5">
        <PasswordInput
          id={id}
          noun="password"
          required
          autoComplete={isNew ? 'new-password' : 'current-password'}
          minLength={isNew ? PASSWORD_LENGTH.least : undefined}
          maxLength={PASSWORD_LENGTH.most}
          aria-describedby={isNew ? `${id}-hint` : undefined}
          {...input}
        />
      </div>
      {isNew && (
        <p id={`${id}-hint`} className="mt-1.5 text-xs text-muted">
          At least {PASSWORD_LENGTH.least} characters.
        </p>
      )}
    </div>
  );
}
