import { Send } from 'lucide-react';
import { Button } from '#components/button.tsx';
import { ErrorLine } from '#components/error-line.tsx';
import type { Claim } from '#data/makers/claims.ts';
import { useSendMakerChange } from '#data/makers/corrections.ts';
import { CorrectionFields } from '#entities/makers/correction-fields.tsx';
import { useCorrectionForm } from '#entities/makers/use-correction-form.ts';

export function ChangeForm({ claim: { tool, secret } }: { claim: Claim }) {
  const form = useCorrectionForm(tool, 'maker');
  const { mutate, isPending, error } = useSendMakerChange(tool.id, secret);
  const fault = form.fault ?? (error && `It was not sent. ${error.message}`);
  return (
    <form
      noValidate
      aria-label="Change or confirm a fact"
      className="panel grid grid-cols-1 gap-4 p-5 md:p-6"
      onSubmit={form.onSubmit((change) => mutate(change, { onSuccess: form.forgetDraft }))}
    >
      <div>
        <h2 className="heading">Change or confirm a fact</h2>
        <p className="mt-1 text-sm text-muted">
          The site’s owner reviews each one. To confirm a price or a privacy fact, send it as it stands.
        </p>
      </div>
      <CorrectionFields form={form} />
      {fault && <ErrorLine>{fault}</ErrorLine>}
      <Button type="submit" isBusy={isPending} className="btn-primary">
        <Send size={16} /> Send for review
      </Button>
    </form>
  );
}
