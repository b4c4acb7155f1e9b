import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { TextAreaField, TextField } from '#components/admin/fields.tsx';
import { SaveBar } from '#components/admin/save-bar.tsx';
import { AdminPanel } from '#components/admin/section.tsx';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { pictureSource } from '#components/picture-source.ts';
import { useSite } from '#components/use-site.ts';
import { PREVIEW_IMAGE } from '#config/crawlers.ts';
import { siteConfig } from '#config/site.ts';
import { useIsUploading } from '#data/pictures/upload-picture.ts';
import { useSaveIdentity } from '#data/site/save-site.ts';
import { settingsOver, withSubject, type SiteSettings } from '#domain/site-settings.ts';
import { PictureField } from '#entities/pictures/picture-field.tsx';
import { markSource } from '#lib/site-mark.ts';
import { IdentitySchema, toChanges, toValues, type IdentityValues } from './identity-values.ts';
import { LinksField } from './links-field.tsx';

const LOGO_FRAME = { width: 512, height: 512 };

export function IdentityForm({ saved }: { saved: Partial<SiteSettings> }) {
  const { theme } = useSite();
  // What the fields were filled from. `saved` moves on whenever it is read again.
  const [base, setBase] = useState(() => toValues(saved));
  const form = useSchemaForm(IdentitySchema, base, { shouldFocusError: true });
  const values = useWatch({ control: form.control, compute: (all: IdentityValues) => all });
  const defaults = settingsOver(siteConfig, { subject: values.subject.trim() });
  const save = useSaveIdentity();
  const isUploading = useIsUploading();
  const { isDirty } = form.formState;
  useLeaveGuard(isDirty);

  const submit = form.handleSubmit((edited) =>
    save.mutate(toChanges(edited, base), {
      onSuccess() {
        setBase(edited);
        // What was typed meanwhile stays.
        form.reset(edited, { keepValues: JSON.stringify(form.getValues()) !== JSON.stringify(values) });
      },
    }),
  );

  const picture = (name: 'logo' | 'share_image') => ({
    address: values[name],
    onAddress(address: string) {
      form.setValue(name, address, { shouldDirty: true });
      form.clearErrors(name);
    },
    ...form.field(name),
  });
  const logo = pictureSource(values.logo) ?? markSource({ name: values.name.trim() || defaults.name, theme });
  const shared = pictureSource(values.share_image || (saved.share_card ?? PREVIEW_IMAGE.path));

  return (
    <form noValidate className="grid grid-cols-1 gap-3 lg:grid-cols-2" onSubmit={submit}>
      <AdminPanel title="Words" description="Where a field is empty, the text in grey is used.">
        <div className="grid gap-3 sm:grid-cols-2">
          <TextField label="Name" autoComplete="off" placeholder={defaults.name} {...form.field('name')} />
          <TextField
            label="Subject"
            hint={`As in “Search for ${withSubject(defaults)}”.`}
            {...form.field('subject')}
          />
        </div>
        <TextField
          label="Headline"
          placeholder={defaults.headline}
          hint="Words between *asterisks* take the accent colour."
          {...form.field('headline')}
        />
        <TextField label="Tagline" {...form.field('tagline')} />
        <TextAreaField
          label="Description"
          placeholder={defaults.description}
          hint="For search engines, the feed and the footer."
          {...form.field('description')}
        />
      </AdminPanel>
      <AdminPanel title="Pictures" description="Saving draws the favicon and the app’s icons.">
        <PictureField
          label="Logo"
          noun="logo"
          frame={LOGO_FRAME}
          placeholder="Paste a picture"
          hint="A square one works best. Without one, the name’s first letter stands in."
          preview={<img src={logo} alt="Logo preview" className="size-10 object-contain" />}
          {...picture('logo')}
        />
        <PictureField
          label="Share image"
          noun="share image"
          frame={PREVIEW_IMAGE}
          hint={`For shared links, best at ${PREVIEW_IMAGE.width} × ${PREVIEW_IMAGE.height}. Without one, saving draws it from the logo and the headline.`}
          preview={null}
          {...picture('share_image')}
        />
        {shared && (
          <img
            src={shared}
            alt="What a shared link shows"
            className="aspect-40/21 w-full max-w-64 rounded-box border object-cover"
          />
        )}
      </AdminPanel>
      <AdminPanel title="Contact" description="Anyone can read these.">
        <div className="grid gap-3 sm:grid-cols-2">
          <TextField label="Contact email" type="email" autoComplete="off" {...form.field('contact_email')} />
          <TextField
            label="Submissions are reviewed within"
            hint="Leave it empty to promise no time."
            {...form.field('review_time')}
          />
        </div>
        <TextAreaField
          label="Other contact details"
          hint="Such as a company, an address or a telephone number."
          {...form.field('contact_details')}
        />
      </AdminPanel>
      <AdminPanel title="Links" description="Your profiles and other sites, in the footer.">
        <LinksField form={form} />
      </AdminPanel>
      <SaveBar label="Save Identity" hasChanges={isDirty} isBusy={save.isPending} disabled={isUploading} />
    </form>
  );
}
