import type { ChangeEvent } from 'react';
import * as v from 'valibot';
import { PasswordField, SelectField } from '#components/admin/fields.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Options } from '#components/options.tsx';
import {
  type ChannelChange,
  type NotificationSettings,
  WEBHOOK_FORMATS,
  type WebhookFormat,
  WebhookUrl,
} from '#domain/notifications.ts';
import { ChannelForm } from './channel-form.tsx';
import { ChoiceFields } from './choice-fields.tsx';
import { ChoiceValues, toChoices, toValues } from './choices.ts';

type Webhook = NotificationSettings['webhook'];

const FORMAT_LABELS: Record<WebhookFormat, string> = {
  slack: 'Slack',
  discord: 'Discord',
  json: 'Plain JSON',
};

const LOSS = 'Its saved address is deleted. To use it again, you must enter that again.';

const WebhookValues = v.object({
  ...ChoiceValues.entries,
  url: v.pipe(
    v.string(),
    v.transform((url) => url.trim() || undefined),
    v.optional(WebhookUrl),
  ),
  format: v.picklist(WEBHOOK_FORMATS),
});

const valuesOf = (webhook: Webhook) => ({
  ...toValues(webhook),
  url: '',
  format: webhook.target?.format ?? 'json',
});

function formatAt(url: string) {
  if (/^\s*https:\/\/hooks\.slack\.com\//i.test(url)) return 'slack';
  return /^\s*https:\/\/(\w+\.)?discord(app)?\.com\//i.test(url) ? 'discord' : undefined;
}

export function WebhookForm({ webhook }: { webhook: Webhook }) {
  const { field, formState, handleSubmit, register, reset, setValue, watch } = useSchemaForm(
    WebhookValues,
    valuesOf(webhook),
    { shouldFocusError: true },
  );
  const { pace, digestHour, mutedKinds, target } = webhook;
  const withoutTarget: ChannelChange = { channel: 'webhook', pace, digestHour, mutedKinds, target: null };
  const address = field('url');

  function changeAddress(event: ChangeEvent<HTMLInputElement>) {
    const format = formatAt(event.target.value);
    if (format) setValue('format', format, { shouldDirty: true });
    void address.onChange(event);
  }

  return (
    <ChannelForm
      channel="webhook"
      isDirty={formState.isDirty}
      withChange={(next) =>
        handleSubmit(({ url, format, ...choices }) =>
          next({ channel: 'webhook', ...toChoices(choices), target: url || target ? { url, format } : null }),
        )()
      }
      onSaved={(settings) => reset(valuesOf(settings.webhook))}
      fault={webhook.fault}
      accepted="The webhook accepted a test."
      removal={target ? { noun: 'webhook', loss: LOSS, change: withoutTarget } : undefined}
    >
      <PasswordField
        label="Webhook address"
        autoComplete="new-password"
        placeholder={target && !webhook.fault ? `Saved, at ${target.host}` : 'https://'}
        hint="In Slack, add an incoming webhook to a channel. In Discord, see a channel’s Integrations."
        {...address}
        onChange={changeAddress}
      />
      <SelectField label="Format" {...register('format')}>
        <Options of={Object.entries(FORMAT_LABELS)} />
      </SelectField>
      <ChoiceFields register={register} pace={watch('pace')} />
    </ChannelForm>
  );
}
