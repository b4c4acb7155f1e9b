import { useState } from 'react';
import { Segmented } from '#components/segmented.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import type { ToolDetail } from '#data/tools/types.ts';
import { ClaimForm } from './claim-form.tsx';
import { CorrectionForm } from './correction-form.tsx';
import { ReportForm } from './report-form.tsx';

const VIEWS = [
  ['correct', 'Correct'],
  ['report', 'Report'],
  ['claim', 'Claim'],
] as const;

const PURPOSES = {
  correct: 'Correct or add a fact. The site’s owner checks it against your source.',
  report: 'Report a problem. Only the site’s owner reads this.',
  claim: 'Do you make this tool? Claim its listing, and confirm its facts.',
};

export function ReportDialog({ tool, onClose }: { tool: ToolDetail; onClose: () => void }) {
  const [view, setView] = useState<keyof typeof PURPOSES>('correct');
  return (
    <Dialog title={`Help us get ${tool.name} right`} size="sm" keepOnOutsideClick onClose={onClose}>
      <Segmented label="What would you like to do?" options={VIEWS} value={view} onChange={setView} />
      <p className="mt-3 mb-4 text-sm text-muted">{PURPOSES[view]}</p>
      {view === 'correct' && <CorrectionForm tool={tool} onClose={onClose} />}
      {view === 'report' && <ReportForm tool={tool} onClose={onClose} />}
      {view === 'claim' && (
        <ClaimForm toolId={tool.id} onCorrect={() => setView('correct')} onClose={onClose} />
      )}
    </Dialog>
  );
}
