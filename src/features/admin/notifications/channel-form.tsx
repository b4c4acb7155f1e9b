import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { Notice } from '#components/admin/notice.tsx';
import { Button } from '#components/button.tsx';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { useSaveChannel, useSendTest } from '#data/notifications/settings.ts';
import type { Channel, ChannelChange, NotificationSettings } from '#domain/notifications.ts';

interface ChannelFormProps {
  channel: Channel;
  isDirty: boolean;
  /** Checks the fields, and goes on only if they are sound. */
  withChange: (next: (change: ChannelChange) => Promise<void>) => Promise<unknown>;
  onSaved: (settings: NotificationSettings) => void;
  /** Why what is saved cannot be used. */
  fault: string | undefined;
  /** What a test that went through has shown. */
  accepted: string;
  /** Offered as a button of its own. `loss` says what goes with it. */
  removal?: { noun: string; loss: string; change: ChannelChange };
  children: ReactNode;
}

export function ChannelForm({
  channel,
  isDirty,
  withChange,
  onSaved,
  fault,
  accepted,
  removal,
  children,
}: ChannelFormProps) {
  const saving = useSaveChannel();
  const test = useSendTest();
  const [isRemoving, setRemoving] = useState(false);
  useLeaveGuard(isDirty);

  /** A failure has its toast. */
  async function save(change: ChannelChange) {
    test.reset();
    onSaved(await saving.mutateAsync(change));
  }

  async function saveAndTest(change: ChannelChange) {
    if (isDirty) await save(change);
    test.mutate(channel);
  }

  return (
    <>
      <form
        noValidate
        className="flex flex-1 flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void withChange(save).catch(() => {});
        }}
      >
        {fault && <Notice>{fault}</Notice>}
        {children}
        <div className="mt-auto flex flex-wrap gap-2 pt-1">
          <Button type="submit" isBusy={saving.isPending} className="btn-primary btn-sm">
            Save
          </Button>
          <Button
            isBusy={saving.isPending || test.isPending}
            className="btn-sm"
            onClick={() => void withChange(saveAndTest).catch(() => {})}
          >
            <Send size={14} /> {isDirty ? 'Save and send test' : 'Send test'}
          </Button>
          {removal && (
            <Button
              isBusy={saving.isPending}
              className="btn-quiet btn-sm ml-auto"
              onClick={() => setRemoving(true)}
            >
              Remove {removal.noun}
            </Button>
          )}
        </div>
        {test.error && <Notice>The test failed. {test.error.message}</Notice>}
        <p role="status" className="text-sm wrap-anywhere text-muted empty:sr-only">
          {test.isPending ? 'Sending…' : test.isSuccess && accepted}
        </p>
      </form>
      {isRemoving && removal && (
        <ConfirmDialog
          title={`Remove this ${removal.noun}?`}
          description={removal.loss}
          confirmLabel="Remove"
          onConfirm={() => save(removal.change)}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
