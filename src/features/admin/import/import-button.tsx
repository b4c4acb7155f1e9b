import { Upload } from 'lucide-react';
import { useState } from 'react';
import { FileDrop } from '#components/admin/file-drop.tsx';
import { Button } from '#components/button.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import { formatNumber } from '#lib/format.ts';
import { IMPORT_LIMITS } from '#formats/import/limits.ts';
import { nameOfFiles } from '#formats/import/skip.ts';
import { FilePreview } from './file-preview.tsx';
import { ImportResult } from './import-result.tsx';
import { PastImports } from './past-imports.tsx';
import { PasteList } from './paste-list.tsx';
import { useImportRun } from './use-import-run.ts';

const HINT = `CSV, TSV, xlsx, JSON, YAML, Markdown or browser bookmarks, up to ${IMPORT_LIMITS.bytes / 2 ** 20} MB and ${formatNumber(IMPORT_LIMITS.rows)} rows. Several files are read as one list.`;

function ImportDialog({ onClose }: { onClose: () => void }) {
  const [files, setFiles] = useState<File[]>();
  const [pasted, setPasted] = useState('');
  const fileName = nameOfFiles(files?.map(({ name }) => name) ?? []);
  const run = useImportRun();

  function back() {
    if (run.isComplete) setPasted('');
    run.clear();
    setFiles(undefined);
  }

  return (
    <Dialog
      title="Import tools"
      description={
        <span className="wrap-anywhere">
          {fileName || 'You see a preview before anything is added or changed.'}
        </span>
      }
      size="lg"
      keepOnOutsideClick={files !== undefined}
      // While it runs, closing only stops it, so that the owner sees how far it got.
      onClose={run.isPending ? run.stop : onClose}
    >
      {!files && (
        <>
          <FileDrop label="Choose a file, or drop it here" hint={HINT} onFiles={setFiles} />
          <PasteList
            text={pasted}
            onPaste={(text, file) => {
              setPasted(text);
              setFiles([file]);
            }}
          />
          <PastImports />
        </>
      )}
      {files && !run.job && (
        <FilePreview
          files={files}
          onBack={back}
          onImport={({ newTools, updates }, toolCount) =>
            run.start({ fileName, toolCount, tools: newTools, updates })
          }
        />
      )}
      {run.job && <ImportResult run={run} onBack={back} onClose={onClose} />}
    </Dialog>
  );
}

export function ImportButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="btn-sm" onClick={() => setOpen(true)}>
        <Upload size={14} /> Import
      </Button>
      {isOpen && <ImportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
