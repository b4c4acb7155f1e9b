import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { Controller } from 'react-hook-form';
import { TextField } from '#components/admin/fields.tsx';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Dialog } from '#components/ui/dialog.tsx';
import { buyersQuery, type Sponsor, useSaveBooking } from '#data/sponsors/sponsorships.ts';
import { ToolPicker } from '#entities/tools/tool-picker.tsx';
import { bookingSchema, bookingValues, renewalDays } from './booking-form.ts';
import { LAST_DAY } from './period-fields.tsx';

interface SponsorshipDialogProps {
  /** The one to change or renew. */
  booking?: Sponsor;
  isRenewal?: boolean;
  onClose: () => void;
}

export function SponsorshipDialog({ booking, isRenewal, onClose }: SponsorshipDialogProps) {
  const changed = isRenewal ? undefined : booking;
  const first = { ...bookingValues(booking), ...(booking && isRenewal && renewalDays(booking)) };
  const form = useSchemaForm(bookingSchema(!changed), first, { reValidateMode: 'onChange' });
  const buyers = useQuery(buyersQuery).data;
  const buyersId = useId();
  const save = useSaveBooking();
  const submit = form.handleSubmit(({ picked: [tool], end, price, ...rest }) => {
    if (!tool) return;
    const target = changed ? { p_id: changed.booking_id } : { p_tool_id: tool.id };
    save.mutate(
      { ...rest, target, name: tool.name, end: end || null, price: price ? Number(price) : null },
      { onSuccess: onClose },
    );
  });

  return (
    <Dialog
      title={
        booking
          ? `${isRenewal ? 'Renew' : 'Change'} the sponsorship of ${booking.name}`
          : 'Start a sponsorship'
      }
      description={
        changed?.stopped_on
          ? 'This booking was ended, and stays so. To run it again, renew it.'
          : 'Between these days, in UTC, the tool takes its turn at the head of the lists, with a Sponsored label.'
      }
      keepOnOutsideClick
      onClose={onClose}
    >
      <form className="grid grid-cols-2 gap-4" onSubmit={submit}>
        {!booking && (
          <div className="col-span-full min-w-0">
            <Controller
              control={form.control}
              name="picked"
              render={({ field: { value, onChange }, fieldState: { error } }) => (
                <ToolPicker label="Tool" most={1} error={error?.message} picked={value} onChange={onChange} />
              )}
            />
          </div>
        )}
        <TextField
          label="First day"
          type="date"
          max={LAST_DAY}
          className="max-sm:col-span-full"
          {...form.field('start')}
          {...form.register('start', { deps: 'end' })}
        />
        <TextField
          label="Last day"
          hint="Empty runs until you end it."
          type="date"
          max={LAST_DAY}
          className="max-sm:col-span-full"
          {...form.field('end')}
        />
        <TextField
          label="Buyer"
          hint={
            changed?.buyer
              ? 'Another name has another report, so you would have to send its link.'
              : 'Bookings with the same buyer share one private report.'
          }
          list={buyersId}
          autoComplete="off"
          className="col-span-full"
          {...form.field('buyer')}
        />
        <datalist id={buyersId}>
          {buyers?.map(({ id, name }) => (
            <option key={id}>{name}</option>
          ))}
        </datalist>
        <TextField label="Price" hint="For the whole booking." inputMode="decimal" {...form.field('price')} />
        <TextField label="Currency" autoCapitalize="characters" {...form.field('currency')} />
        <FormButtons label="Save" isBusy={save.isPending} className="col-span-full" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
