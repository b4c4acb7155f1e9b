import { useQuery } from '@tanstack/react-query';
import * as v from 'valibot';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { TextAreaField } from '#components/admin/fields.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { canMailQuery } from '#data/inbox/can-mail.ts';
import { type Submission, useRejectSubmission } from '#data/inbox/submissions.ts';
import { text } from '#domain/tool-draft.ts';

/** The database holds the same number. */
const MAX_REASON = 1000;
const Rejection = v.object({ reason: text(MAX_REASON) });

function whoHears({ has_status_link, emails, listed_as }: Submission, canMail: boolean | undefined) {
  if (!has_status_link) return 'Its sender has no status link, and will not hear of this.';
  const outcome = listed_as?.listed ? 'that the tool is listed already' : 'that it was declined';
  const status = `Its sender’s status link will say ${outcome}.`;
  if (emails.length === 0 || canMail === undefined) return status;
  return canMail
    ? `${status} They also get a mail.`
    : `${status} This site cannot send mail, so to write to ${emails.join(', ')}, copy the address now.`;
}

export function RejectDialog({ submission, onClose }: { submission: Submission; onClose: () => void }) {
  const form = useSchemaForm(Rejection, { reason: '' });
  const reject = useRejectSubmission();
  const canMail = useQuery(canMailQuery).data;
  return (
    <ConfirmDialog
      title={`Reject ${submission.name}?`}
      description={`The submission is deleted for good. ${whoHears(submission, canMail)}`}
      confirmLabel="Reject"
      form={form}
      onConfirm={({ reason }) => reject.mutateAsync({ ...submission, reason })}
      onClose={onClose}
    >
      {submission.has_status_link && (
        <TextAreaField
          label="Reason (optional)"
          hint="The sender reads this as you write it."
          {...form.field('reason')}
        />
      )}
    </ConfirmDialog>
  );
}
