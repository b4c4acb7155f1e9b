import { Send } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { type Path, type UseFormRegisterReturn, type UseFormReturn } from 'react-hook-form';
import * as v from 'valibot';
import { Button } from '#components/button.tsx';
import { ErrorLine } from '#components/error-line.tsx';
import { useDraft } from '#components/form/use-draft.ts';
import type { CaptchaMutation, Notice } from '#data/captcha/use-captcha-mutation.ts';
import { FORM_TEXTS, lengthFault } from '#domain/form-limits.ts';
import { errorToast } from '#lib/toast.ts';
import { CaptchaField } from './captcha-field.tsx';
import { useProof } from './use-proof.ts';

export const FILLED_IN = v.pipe(v.string(), v.regex(/\S/));

interface CaptchaFormProps<Draft extends Record<string, string>> {
  title: string;
  label: string;
  form: UseFormReturn<Draft>;
  /** The most characters of each field. */
  limits: Record<keyof Draft, number>;
  /** The one field that may stay empty. */
  optional?: Path<Draft>;
  sending: CaptchaMutation<Draft>;
  /** What stands against a draft that is filled in. */
  problem?: Notice;
  isBlocked?: boolean;
  children: (field: (name: Path<Draft>) => UseFormRegisterReturn) => ReactNode;
}

/** A public form with a page of its own. Only a success clears it. */
export function CaptchaForm<Draft extends Record<string, string>>(props: CaptchaFormProps<Draft>) {
  const { title, label, form, limits, optional, sending, problem, isBlocked, children } = props;
  const { isPending } = sending;
  const id = useId();
  const proof = useProof(sending);
  useDraft(title, form);
  const faultOf = (name: Path<Draft>) => lengthFault(name, form.watch(name), limits[name]);
  const tooLong = (Object.keys(form.getValues()) as Path<Draft>[]).map(faultOf).find(Boolean);

  function send(draft: Draft) {
    if (tooLong) return errorToast('Too Long', tooLong);
    if (problem) return errorToast(...problem);
    proof.send(draft, (notice) => notice && form.reset());
  }

  return (
    <form
      noValidate
      aria-labelledby={id}
      className="panel grid grid-cols-1 gap-4 p-5 md:p-6"
      onSubmit={form.handleSubmit(send, () => errorToast('Missing Information', FORM_TEXTS.missing))}
    >
      <div>
        <h2 id={id} className="heading">
          {title}
        </h2>
        <p className="mt-1 text-sm text-muted">
          All fields are required{optional && `, except the ${optional}`}.
        </p>
      </div>
      {children((name) => ({
        ...form.register(name),
        required: name !== optional,
        readOnly: isPending,
        className: 'field',
        'aria-invalid': form.getFieldState(name, form.formState).invalid || Boolean(faultOf(name)),
      }))}
      {tooLong && <ErrorLine>{tooLong}</ErrorLine>}
      <CaptchaField {...proof.field} />
      <Button type="submit" disabled={isPending || isBlocked} className="btn-primary">
        <Send size={16} /> {label}
      </Button>
    </form>
  );
}
