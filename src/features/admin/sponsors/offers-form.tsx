import { Plus } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import * as v from 'valibot';
import { CheckboxField, TextAreaField, TextField } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { OFFER_LIMITS, useSaveAdvertising } from '#data/sponsors/offers.ts';
import type { Advertising } from '#data/sponsors/public-pages.ts';

const BLANK_OFFER = { title: '', price: '', description: '', payment_url: '' };

const text = (longest: number) =>
  v.pipe(v.string(), v.maxLength(longest, `Use at most ${longest} characters.`));

const OffersSchema = v.object({
  showsTraffic: v.boolean(),
  offers: v.array(
    v.object({
      title: v.pipe(text(OFFER_LIMITS.title), v.regex(/\S/, 'Give the offer a title.')),
      price: text(OFFER_LIMITS.price),
      description: text(OFFER_LIMITS.description),
      payment_url: v.pipe(
        text(OFFER_LIMITS.paymentUrl),
        v.regex(/^ *(https:\/\/[^\s/?#\\@]+([/?#]\S*)?)? *$/, 'Give an address that starts with https://.'),
      ),
    }),
  ),
});

export function OffersForm({ offers, traffic }: Advertising) {
  const form = useSchemaForm(
    OffersSchema,
    {
      showsTraffic: traffic !== null,
      offers: offers.map((offer) => ({ ...offer, payment_url: offer.payment_url ?? '' })),
    },
    { reValidateMode: 'onChange', shouldFocusError: true },
  );
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'offers' });
  const save = useSaveAdvertising();
  const { isDirty } = form.formState;
  useLeaveGuard(isDirty);
  const submit = form.handleSubmit((values) =>
    save.mutate(values, { onSuccess: () => form.reset(values, { keepValues: true }) }),
  );

  return (
    <form noValidate className="panel divide-y" onSubmit={submit}>
      {fields.length === 0 && (
        <p className="p-4 text-sm text-muted">
          With no offers, the page explains sponsorships and asks buyers to write to you.
        </p>
      )}
      {fields.map(({ id }, index) => (
        <fieldset key={id} aria-label={`Offer ${index + 1}`} className="grid gap-3 p-4 md:grid-cols-4">
          <TextField label="Title" placeholder="One month" {...form.field(`offers.${index}.title`)} />
          <TextField label="Price" placeholder="$200" {...form.field(`offers.${index}.price`)} />
          <TextField
            label="Payment link"
            type="url"
            placeholder="Empty leads to Contact"
            className="md:col-span-2"
            {...form.field(`offers.${index}.payment_url`)}
          />
          <TextAreaField
            label="Description"
            rows={2}
            className="md:col-span-3"
            {...form.field(`offers.${index}.description`)}
          />
          <Button className="btn-sm self-end justify-self-end" onClick={() => remove(index)}>
            Remove<span className="sr-only"> offer {index + 1}</span>
          </Button>
        </fieldset>
      ))}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3 p-4">
        <Button
          className="btn-sm"
          disabled={fields.length >= OFFER_LIMITS.offers}
          onClick={() => append(BLANK_OFFER)}
        >
          <Plus size={14} /> Add an offer
        </Button>
        <CheckboxField label="Show the site’s real traffic" {...form.register('showsTraffic')} />
        <p className="ml-auto text-xs text-muted">{isDirty && 'Not saved yet'}</p>
        <Button type="submit" className="btn-primary btn-sm" isBusy={save.isPending}>
          Update the page
        </Button>
      </div>
    </form>
  );
}
