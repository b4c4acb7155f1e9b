import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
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
  /** Offered as a button of its own. */
  removal?: { label: string; change: ChannelChange };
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
  useLeaveGuard(isDirty);

  async function save(change: ChannelChange) {
    test.reset();
    // A failure has its toast.
    const settings = await saving.mutateAsync(change).catch(() => undefined);
    if (settings) onSaved(settings);
    return settings !== undefined;
  }

  const saveAndTest = () =>
    withChange(async (change) => {
      if (!isDirty || (await save(change))) test.mutate(channel);
    });

  return (
    <form
      noValidate
      className="flex flex-1 flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void withChange(async (change) => void (await save(change)));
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
          onClick={() => void saveAndTest()}
        >
          <Send size={14} /> {isDirty ? 'Save and send test' : 'Send test'}
        </Button>
        {removal && (
          <Button
            isBusy={saving.isPending}
            className="btn-quiet btn-sm ml-auto"
            onClick={() => void save(removal.change)}
          >
            {removal.label}
          </Button>
        )}
      </div>
      {test.error && <Notice>The test failed. {test.error.message}</Notice>}
      <p role="status" className="text-sm wrap-anywhere text-muted empty:sr-only">
        {test.isPending ? 'Sending…' : test.isSuccess && accepted}
      </p>
    </form>
  );
}
