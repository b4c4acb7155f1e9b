import { useState } from 'react';
import { Notice } from '#components/admin/notice.tsx';
import { Button } from '#components/button.tsx';
import type { ImportPlan } from '#formats/import/plan/plan-import.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { ColumnChoices } from './column-choices.tsx';
import { DraftChoiceField } from './draft-choice.tsx';
import { PreviewRows } from './preview-rows.tsx';
import type { ReadRequest } from './reader-messages.ts';
import { UpdateChoices } from './update-choices.tsx';
import { usePlan } from './use-plan.ts';
import { usePreview } from './use-preview.ts';

function actionOf({ newTools, updates }: ImportPlan, isUpdating: boolean) {
  const [added, updated] = [plural(newTools.length, 'tool'), plural(updates.length, 'tool')];
  if (updates.length > 0)
    return newTools.length > 0
      ? `Import ${added} and update ${formatNumber(updates.length)}`
      : `Update ${updated}`;
  if (newTools.length > 0) return `Import ${added}`;
  return isUpdating ? 'Nothing to change' : 'Nothing new to import';
}

interface FilePreviewProps {
  files: File[];
  onBack: () => void;
  onImport: (plan: ImportPlan, toolCount: number) => void;
}

export function FilePreview({ files, onBack, onImport }: FilePreviewProps) {
  const [reading, setReading] = useState<Omit<ReadRequest, 'files'>>({});
  const { data, error, isFetching, refetch } = usePreview({ files, ...reading });
  const { plan, categories, ...choice } = usePlan(data);
  const hasListed = data?.rows.some(({ listed }) => listed) ?? false;
  const isUpdating = hasListed && choice.choices.updates;

  return (
    <div className="space-y-5">
      {error && !isFetching && <Notice>{error.message}</Notice>}
      {!data && isFetching && <div className="skeleton h-48 bg-raised" />}
      {data && (
        <>
          {data.notes.length > 0 && <p className="text-xs wrap-anywhere text-warn">{data.notes.join(' ')}</p>}
          <ColumnChoices
            columns={data.columns}
            isExport={data.isExport}
            mapping={reading.mapping ?? data.mapping}
            onMapping={(mapping) => setReading({ ...reading, mapping })}
            encoding={data.isText ? (reading.encoding ?? '') : undefined}
            onEncoding={(encoding) => setReading({ encoding: encoding || undefined })}
          />
          <div aria-busy={isFetching} className="space-y-5 aria-busy:opacity-50">
            {plan.newTools.length > 0 && <DraftChoiceField tools={plan.newTools} {...choice} />}
            {hasListed && <UpdateChoices rows={data.rows} {...choice} />}
            <PreviewRows plan={plan} skipped={data.skipped} isUpdating={isUpdating} categories={categories} />
          </div>
        </>
      )}
      <div className="sticky -bottom-5 -mb-5 flex flex-wrap items-center justify-end gap-2 border-t bg-surface py-4 md:-bottom-6 md:-mb-6">
        <p role="status" className="mr-auto text-sm text-muted">
          {isFetching && 'Reading the file...'}
        </p>
        <Button onClick={onBack}>Back</Button>
        {error && !isFetching ? (
          <Button onClick={() => (reading.encoding ? setReading({}) : void refetch())}>Try again</Button>
        ) : (
          <Button
            className="btn-primary"
            disabled={isFetching || plan.newTools.length + plan.updates.length === 0}
            onClick={() => data && onImport(plan, data.rows.length)}
          >
            {data ? actionOf(plan, isUpdating) : 'Import'}
          </Button>
        )}
      </div>
    </div>
  );
}
