import * as v from 'valibot';
import { PasswordField, TextField } from '#components/admin/fields.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import {
  type ChannelChange,
  MailAddress,
  MailServer,
  type NotificationSettings,
  SMTP_PORT,
} from '#domain/notifications.ts';
import { ChannelForm } from './channel-form.tsx';
import { ChoiceFields } from './choice-fields.tsx';
import { ChoiceValues, toChoices, toValues } from './choices.ts';

type Mail = NotificationSettings['mail'];

const PLAIN = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false };

const LOSS = 'Its settings and its saved password are deleted. To use it again, you must enter them again.';

const ServerValues = v.object({
  host: v.string(),
  port: v.string(),
  user: v.string(),
  password: v.string(),
  from: v.string(),
});

const MailValues = v.object({
  ...ChoiceValues.entries,
  recipient: v.pipe(
    v.string(),
    v.transform((address) => address.trim() || null),
    v.nullable(MailAddress),
  ),
  server: v.pipe(
    ServerValues,
    v.transform(({ port, from, ...rest }) => {
      const isBlank = `${rest.host}${rest.user}${rest.password}${from}`.trim() === '';
      return isBlank
        ? null
        : { ...rest, port: Number(port.trim() || SMTP_PORT), from: from.trim() || rest.user };
    }),
    v.nullable(MailServer),
  ),
});

function valuesOf(mail: Mail) {
  const {
    host = '',
    port = SMTP_PORT,
    user = '',
    from = '',
  } = (!mail.isFromEnvironment && mail.server) || {};
  return {
    ...toValues(mail),
    recipient: mail.recipient ?? '',
    server: { host, port: String(port), user, password: '', from },
  };
}

export function MailForm({ mail }: { mail: Mail }) {
  const { field, formState, handleSubmit, register, reset, watch } = useSchemaForm(
    MailValues,
    valuesOf(mail),
    {
      shouldFocusError: true,
    },
  );
  const saved = mail.isFromEnvironment ? null : mail.server;
  const { pace, digestHour, mutedKinds, recipient } = mail;
  const withoutServer: ChannelChange = {
    channel: 'mail',
    pace,
    digestHour,
    mutedKinds,
    recipient,
    server: null,
  };

  return (
    <ChannelForm
      channel="mail"
      isDirty={formState.isDirty}
      withChange={(next) =>
        handleSubmit((values) =>
          next({ channel: 'mail', ...toChoices(values), recipient: values.recipient, server: values.server }),
        )()
      }
      onSaved={(settings) => reset(valuesOf(settings.mail))}
      fault={mail.fault}
      accepted={`The mail server accepted a test for ${recipient ?? mail.ownerEmail}.`}
      removal={saved ? { noun: 'server', loss: LOSS, change: withoutServer } : undefined}
    >
      {mail.isFromEnvironment && mail.server && (
        <p className="text-sm wrap-anywhere">
          Mail goes through {mail.server.host}, from {mail.server.from}, as this install’s settings say. A
          server entered here takes its place.
        </p>
      )}
      <div className="flex gap-3">
        <TextField
          label="SMTP server"
          placeholder="smtp.example.com"
          className="min-w-0 flex-1"
          {...PLAIN}
          {...field('server.host')}
        />
        <TextField label="Port" inputMode="numeric" className="w-32" {...PLAIN} {...field('server.port')} />
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField label="User name" {...PLAIN} {...field('server.user')} />
        <PasswordField
          label="Password"
          autoComplete="new-password"
          placeholder={saved?.user && !mail.fault ? 'Saved, and never shown' : undefined}
          {...field('server.password')}
        />
        <TextField
          label="Send from"
          inputMode="email"
          hint="If empty, the user name."
          {...PLAIN}
          {...field('server.from')}
        />
        <TextField
          label="Send my notices to"
          inputMode="email"
          placeholder={mail.ownerEmail ?? undefined}
          hint="If empty, the email you sign in with."
          {...PLAIN}
          {...field('recipient')}
        />
      </div>
      <ChoiceFields register={register} pace={watch('pace')} />
    </ChannelForm>
  );
}
