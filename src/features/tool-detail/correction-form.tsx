import { FormButtons } from '#components/form/form-buttons.tsx';
import { useSuggestCorrection } from '#data/makers/corrections.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { CaptchaField } from '#entities/captcha/captcha-field.tsx';
import { useProof } from '#entities/captcha/use-proof.ts';
import { CorrectionFields } from '#entities/makers/correction-fields.tsx';
import { useCorrectionForm } from '#entities/makers/use-correction-form.ts';

export function CorrectionForm({ tool, onClose }: { tool: ToolDetail; onClose: () => void }) {
  const form = useCorrectionForm(tool, 'visitor');
  const sending = useSuggestCorrection(tool.id);
  const proof = useProof(sending);

  function onSent() {
    form.forgetDraft();
    onClose();
  }

  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={form.onSubmit((correction) => proof.send(correction, onSent))}
    >
      <CorrectionFields form={form} />
      <CaptchaField {...proof.field} />
      <FormButtons
        label={sending.isPending ? 'Sending...' : 'Send correction'}
        isBusy={sending.isPending}
        error={form.fault}
        onCancel={onClose}
      />
    </form>
  );
}
