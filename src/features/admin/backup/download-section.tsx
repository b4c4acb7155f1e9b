import { Download } from 'lucide-react';
import { useState } from 'react';
import { JobProgress } from '#components/admin/job-progress.tsx';
import { AdminPanel, AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { useDownloadBackup } from '#data/backup/downloads.ts';
import type { Progress } from '#lib/batches.ts';
import { ExportButton } from './export-button.tsx';

export function DownloadSection() {
  const [progress, setProgress] = useState<Progress>();
  const { mutate, isPending } = useDownloadBackup(setProgress);

  return (
    <AdminSection title="Backup" description="Keep a copy, or move the directory to another install.">
      <div className="grid gap-3 md:grid-cols-2">
        <AdminPanel
          title="Full backup"
          description="Tools, categories, uploaded pictures, reviews, figures, messages and settings, as JSON. It holds no passwords, but it does hold visitors’ messages: keep it private."
        >
          <div className="mt-auto">
            <Button isBusy={isPending} className="btn-primary btn-sm" onClick={() => mutate()}>
              <Download size={14} /> Download backup
            </Button>
          </div>
          {progress && <JobProgress {...progress} />}
        </AdminPanel>
        <AdminPanel
          title="Spreadsheet"
          description="Every tool’s facts as CSV, without reviews or figures. It is safe to open in a spreadsheet, and Import applies your edits to it."
        >
          <div className="mt-auto">
            <ExportButton />
          </div>
        </AdminPanel>
      </div>
    </AdminSection>
  );
}
