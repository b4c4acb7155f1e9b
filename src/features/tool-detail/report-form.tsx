import { useForm, useWatch } from 'react-hook-form';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { keepDraft, useDraft } from '#components/form/use-draft.ts';
import { REPORT_REASONS, MAX_REPORT_NOTE } from '#config/upkeep.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { type Report, useReportTool } from '#data/upkeep/report-tool.ts';
import { lengthFault } from '#domain/form-limits.ts';

export function ReportForm({ tool, onClose }: { tool: ToolSummary; onClose: () => void }) {
  const form = useForm<Report>({ defaultValues: { note: '' } });
  const { register, handleSubmit, control } = form;
  const draftName = `report-${tool.id}`;
  useDraft(draftName, form);
  const { mutate, isPending, error } = useReportTool(tool);
  const [reason, note] = useWatch({ control, name: ['reason', 'note'] });
  const needsNote = reason === 'other';
  const tooLong = lengthFault('note', note, MAX_REPORT_NOTE);

  function onSuccess() {
    keepDraft(draftName, undefined);
    onClose();
  }
  const submit = handleSubmit((report) => tooLong ?? mutate(report, { onSuccess }));

  return (
    <form className="grid gap-4" onSubmit={submit}>
      <fieldset>
        <legend className="mb-1.5 text-sm font-medium">What is wrong?</legend>
        {Object.entries(REPORT_REASONS).map(([value, text]) => (
          <label key={value} className="flex min-h-9 cursor-pointer items-center gap-2.5 text-sm">
            <input
              type="radio"
              required
              value={value}
              className="size-4 shrink-0 accent-accent"
              {...register('reason')}
            />
            {text}
          </label>
        ))}
      </fieldset>
      <label className="field-label">
        {needsNote ? 'Note' : 'Note (optional)'}
        <textarea rows={3} required={needsNote} className="field" {...register('note')} />
      </label>
      <FormButtons
        label={isPending ? 'Sending...' : 'Send report'}
        isBusy={isPending}
        error={tooLong ?? (error && `The report was not sent. ${error.message}`)}
        onCancel={onClose}
      />
    </form>
  );
}
