import { useState } from 'react';
import { Notice } from '#components/admin/notice.tsx';
import { Button } from '#components/button.tsx';
import { plural } from '#lib/format.ts';
import { ColumnChoices } from './column-choices.tsx';
import { PreviewRows } from './preview-rows.tsx';
import type { ReadRequest } from './reader-messages.ts';
import { usePreview, type Preview } from './use-preview.ts';

interface FilePreviewProps {
  files: File[];
  onBack: () => void;
  onImport: (preview: Preview) => void;
}

export function FilePreview({ files, onBack, onImport }: FilePreviewProps) {
  const [choices, setChoices] = useState<Omit<ReadRequest, 'files'>>({});
  const { data, error, isFetching, refetch } = usePreview({ files, ...choices });
  const count = data?.newTools.length ?? 0;

  return (
    <div className="space-y-5">
      {error && !isFetching && <Notice>{error.message}</Notice>}
      {!data && isFetching && <div className="skeleton h-48 bg-raised" />}
      {data && (
        <>
          {data.notes.length > 0 && <p className="text-xs wrap-anywhere text-warn">{data.notes.join(' ')}</p>}
          <ColumnChoices
            columns={data.columns}
            mapping={choices.mapping ?? data.mapping}
            onMapping={(mapping) => setChoices({ ...choices, mapping })}
            encoding={data.isText ? (choices.encoding ?? '') : undefined}
            onEncoding={(encoding) => setChoices({ encoding: encoding || undefined })}
          />
          <div aria-busy={isFetching} className="aria-busy:opacity-50">
            <PreviewRows {...data} />
          </div>
        </>
      )}
      <div className="sticky -bottom-5 -mb-5 flex flex-wrap items-center justify-end gap-2 border-t bg-surface py-4 md:-bottom-6 md:-mb-6">
        <p role="status" className="mr-auto text-sm text-muted">
          {isFetching && 'Reading the file...'}
        </p>
        <Button onClick={onBack}>Back</Button>
        {error && !isFetching ? (
          <Button onClick={() => (choices.encoding ? setChoices({}) : void refetch())}>Try again</Button>
        ) : (
          <Button
            className="btn-primary"
            disabled={isFetching || count === 0}
            onClick={() => data && onImport(data)}
          >
            {data && count === 0 ? 'Nothing new to import' : `Import ${data ? plural(count, 'tool') : ''}`}
          </Button>
        )}
      </div>
    </div>
  );
}
