import { Flag } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#components/button.tsx';
import { LazyDialog } from '#components/lazy-dialog.tsx';
import type { ToolDetail } from '#data/tools/types.ts';
import { lazyPart } from '#lib/lazy-part.ts';

const ReportDialog = lazyPart(() => import('./report-dialog.tsx'), 'ReportDialog');

export function ReportButton({ tool }: { tool: ToolDetail }) {
  const [isReporting, setReporting] = useState(false);
  const close = () => setReporting(false);
  return (
    <div className="text-right">
      <Button className="btn-quiet btn-sm px-2" onClick={() => setReporting(true)}>
        <Flag size={14} /> Correct, report or claim
      </Button>
      {isReporting && (
        <LazyDialog failure="Could not open this" subject="The form" onClose={close}>
          <ReportDialog tool={tool} onClose={close} />
        </LazyDialog>
      )}
    </div>
  );
}
