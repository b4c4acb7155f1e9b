import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { SelectField } from '#components/admin/fields.tsx';
import type { Column } from '#components/admin/data-table.tsx';
import { PagedTable } from '#components/admin/paged-table.tsx';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Options } from '#components/options.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import { type Merge, mergePlanQuery, useMergeTools } from '#data/tools/merge-tools.ts';
import { plural } from '#lib/format.ts';
import { useBookingWarning } from '../sponsors/use-booking-warning.tsx';
import { BatchProgress } from '../tools/batch-progress.tsx';

const column = (header: string, side: keyof Merge): Column<Merge> => ({
  header,
  wide: true,
  className: 'md:w-1/2 wrap-anywhere',
  cell: (merge) => (
    <>
      {merge[side].name} <span className="line-clamp-1 text-xs text-muted">{merge[side].url}</span>
    </>
  ),
});
const COLUMNS = [column('Goes', 'from'), column('Stays', 'into')];

interface MergeToolsDialogProps {
  /** Without them, every likely duplicate. */
  ids?: number[];
  onDone?: () => void;
  onClose: () => void;
}

export function MergeToolsDialog({ ids, onDone, onClose }: MergeToolsDialogProps) {
  const merge = useMergeTools();
  // The plan that was shown is the one carried out, and sent again after a failure.
  const { data, error, refetch } = useQuery({ ...mergePlanQuery(ids), gcTime: 0, enabled: merge.isIdle });
  const { tools = [], pairs = [] } = data ?? {};
  const [chosen, setChosen] = useState<number>();
  const keptId = chosen ?? (pairs.length > 0 ? 0 : tools[0]?.id);
  const into = tools.find(({ id }) => id === keptId);
  const merges = into ? tools.filter((from) => from !== into).map((from) => ({ from, into })) : pairs;
  const booked = useBookingWarning(
    ({ tool_id }) => merges.some(({ from }) => from.id === tool_id),
    'A booking moves to the listing that stays, unless that is booked for some of the same days. Then it stops showing.',
  );

  return (
    <Dialog
      title="Merge duplicates"
      description="Ratings, reviews, bookmarks and bookings go to the listing that stays, and old links lead there. What it lacks arrives in Proposals."
      keepOnOutsideClick
      onClose={onClose}
    >
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          booked
            .afterWarning(() => merge.mutateAsync(merges))
            .then(onClose)
            .then(onDone, () => {});
        }}
      >
        {tools.length > 1 && (
          <SelectField label="Keep" value={keptId} onChange={({ target }) => setChosen(Number(target.value))}>
            {pairs.length > 0 && <option value={0}>For each, the listing that it resembles</option>}
            <Options of={tools.map(({ id, name, url }) => [id, `${name} (${url})`])} />
          </SelectField>
        )}
        {error ? (
          <LoadError title="Could not look for duplicates" error={error} retry={refetch} />
        ) : (
          <PagedTable
            inDialog
            label="Merges"
            columns={COLUMNS}
            rows={data && merges}
            empty="None of these resembles an earlier listing. Select two to ten tools to merge them by hand."
          />
        )}
        {booked.warning}
        <BatchProgress />
        <FormButtons
          label={`Merge ${plural(merges.length, 'tool')}`}
          disabled={merges.length === 0}
          isBusy={merge.isPending}
          onCancel={onClose}
        />
      </form>
    </Dialog>
  );
}
