import { ArrowUpRight, LoaderCircle } from 'lucide-react';
import { Button } from '#components/button.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import { paths } from '#config/paths.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { cx } from '#lib/cx.ts';
import { CheckList } from './check-list.tsx';
import { OutboundLink } from './outbound-link.tsx';
import { useToolCheck } from './use-tool-check.ts';
import { VerdictSummary } from './verdict-summary.tsx';

const RISK_WARNING =
  'This website failed the safety check. It may expose you to malware, phishing, data theft and fraudulent content.\n\nOpen it anyway?';

const WAYS_ON = {
  verified: { label: 'Visit Safe Website', look: 'btn-primary' },
  unchecked: { label: 'Continue to Website', look: 'btn-primary' },
  unsafe: { label: 'Proceed Anyway (Risk)', look: 'btn-danger' },
};

export function SafetyDialog({ tool, onClose }: { tool: ToolSummary; onClose: () => void }) {
  const { data, isFetching, refetch } = useToolCheck(tool);
  const result = isFetching ? undefined : data;
  // The owner may have changed the address since the card loaded. What opens is what was checked.
  const url = result?.tool?.url ?? tool.url;

  function mayOpen() {
    if (result?.verdict === 'unsafe' && !confirm(RISK_WARNING)) return false;
    // A link that has left the page by the end of its click does not open.
    setTimeout(onClose);
    return true;
  }

  return (
    <Dialog
      title="Website Safety Check"
      description={
        <span className="line-clamp-2 wrap-anywhere">
          {tool.name}: {result?.domain || url}
        </span>
      }
      onClose={onClose}
    >
      <div role="status">
        {result && <VerdictSummary result={result} />}
        {result === null && <p className="py-4">This tool is no longer in the directory.</p>}
        {result === undefined && (
          <p className="flex items-center gap-3 py-4">
            <LoaderCircle size={24} className="animate-spin text-accent" /> Checking website safety...
          </p>
        )}
      </div>
      <div className="mt-5 flex flex-wrap gap-2 *:grow">
        <Button className={cx(result?.isSafe === false && 'btn-primary')} onClick={onClose}>
          Go Back
        </Button>
        {data?.error && <Button onClick={() => !isFetching && void refetch()}>Check Again</Button>}
        {result && (
          <OutboundLink
            tool={tool}
            url={url}
            // "Open in new tab" would skip the confirmation.
            href={result.verdict === 'unsafe' ? paths.tool(tool) : url}
            mayOpen={mayOpen}
            className={cx('btn', WAYS_ON[result.verdict].look)}
          >
            {WAYS_ON[result.verdict].label} <ArrowUpRight size={16} />
          </OutboundLink>
        )}
      </div>
      {result && (
        <div className="mt-5">
          <CheckList checks={result.checkResults} />
        </div>
      )}
    </Dialog>
  );
}
