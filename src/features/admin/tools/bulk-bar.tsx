import { useState } from 'react';
import { SelectionBar } from '#components/admin/selection-bar.tsx';
import { Button } from '#components/button.tsx';
import { FEATURED_TOOLS } from '#data/directory/get-overview.ts';
import { type ToolTableView, useFindToolIds } from '#data/tools/admin-list-tools.ts';
import { useBulkScan } from '#data/safety/use-bulk-scan.ts';
import { useUpdateTools } from '#data/tools/change-tools.ts';
import { BatchProgress } from '#entities/tools/batch-progress.tsx';
import { MergeToolsDialog } from '#entities/upkeep/merge-tools-dialog.tsx';
import { DeleteToolsDialog } from '#entities/tools/delete-tools-dialog.tsx';
import { formatNumber } from '#lib/format.ts';
import { PublishDialog, RecategoriseDialog, TagDialog } from './bulk-dialogs.tsx';

const DIALOGS = {
  Publish: PublishDialog,
  Recategorise: RecategoriseDialog,
  Tag: TagDialog,
  Merge: MergeToolsDialog,
  Delete: DeleteToolsDialog,
};

interface BulkBarProps {
  ids: number[];
  view: ToolTableView;
  /** How many tools the view has on all its pages. */
  total: number;
  onSelect: (ids: number[]) => void;
}

export function BulkBar({ ids, view, total, onSelect }: BulkBarProps) {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const update = useUpdateTools();
  const scan = useBulkScan();
  const findAll = useFindToolIds();
  const clear = () => onSelect([]);
  const feature = (featured: boolean) =>
    update.mutate(
      {
        ids,
        featured,
        summary: featured
          ? `Now featured. The home page shows the ${FEATURED_TOOLS} most recently featured.`
          : 'No longer featured.',
      },
      { onSuccess: clear },
    );
  const OpenDialog = open && DIALOGS[open];

  const button = (label: string, onClick: () => void, { isOff = false, look = '' } = {}) => (
    <Button
      disabled={isOff || update.isPending || findAll.isPending}
      className={`btn-sm ${look}`}
      onClick={onClick}
    >
      {label}
    </Button>
  );

  return (
    <SelectionBar
      label="Selected tools"
      count={ids.length}
      controls={
        <>
          {ids.length < total &&
            button(`Select all ${formatNumber(total)}`, () => findAll.mutate(view, { onSuccess: onSelect }), {
              look: 'btn-quiet',
            })}
          {button('Clear', clear, { look: 'btn-quiet' })}
          {update.isPending && <BatchProgress className="" />}
        </>
      }
    >
      {button('Publish', () => setOpen('Publish'))}
      {button('Recategorise', () => setOpen('Recategorise'))}
      {button('Tag', () => setOpen('Tag'))}
      {button('Feature', () => feature(true))}
      {button('Unfeature', () => feature(false))}
      {button(
        'Scan',
        () => {
          scan.start(ids);
          clear();
        },
        { isOff: scan.isRunning },
      )}
      {button('Merge', () => setOpen('Merge'))}
      {button('Delete', () => setOpen('Delete'), { look: 'btn-danger' })}
      {OpenDialog && <OpenDialog ids={ids} onDone={clear} onClose={() => setOpen(undefined)} />}
    </SelectionBar>
  );
}
