import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { Button } from '../button.tsx';

/** With a button that shows what is typed. `noun` names it there, as in 'Show password'. */
export function PasswordInput({ noun, ...input }: { noun: string } & ComponentProps<'input'>) {
  const [isShown, setShown] = useState(false);
  const Icon = isShown ? EyeOff : Eye;
  return (
    <div className="relative">
      <input
        type={isShown ? 'text' : 'password'}
        autoCapitalize="none"
        spellCheck={false}
        className="field pr-10"
        {...input}
      />
      <Button
        className="btn-quiet btn-icon btn-sm absolute inset-y-0 right-1 my-auto"
        onClick={() => setShown(!isShown)}
      >
        <Icon size={16} />
        <span className="sr-only">{`${isShown ? 'Hide' : 'Show'} ${noun}`}</span>
      </Button>
    </div>
  );
}
