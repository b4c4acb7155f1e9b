import { useState } from 'react';
import { Link } from 'react-router-dom';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { paths } from '#config/paths.ts';
import type { AttentionItem } from '#data/upkeep/attention.ts';
import { cx } from '#lib/cx.ts';
import { formatDate } from '#lib/format.ts';
import { Address, Finding } from './finding.tsx';
import { type Fix, FIX_LABELS, fixesFor, KINDS } from './kinds.ts';

interface AttentionRowProps {
  item: AttentionItem;
  /** Reporting a failure is its job. */
  onFix: (fix: Fix, item: AttentionItem) => unknown;
}

export function AttentionRow({ item, onFix }: AttentionRowProps) {
  const { kind, tool, since } = item;
  const [running, setRunning] = useState<Fix>();

  async function run(fix: Fix) {
    setRunning(fix);
    await Promise.allSettled([onFix(fix, item)]);
    setRunning(undefined);
  }

  return (
    <li aria-label={`${KINDS[kind].label}: ${tool.name}`} className="space-y-2 p-4">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
        <StatusBadge tone={KINDS[kind].tone}>{KINDS[kind].label}</StatusBadge>
        <Link to={paths.tool(tool)} className="text-sm font-semibold wrap-anywhere text-ink hover:underline">
          {tool.name}
        </Link>
        {kind === 'unsafe' ? <span className="wrap-anywhere">{tool.url}</span> : <Address url={tool.url} />}
        {since && <span className="md:ml-auto">{formatDate(since)}</span>}
      </div>
      <Finding item={item} />
      <div className="flex flex-wrap gap-1.5 pt-1">
        {fixesFor(item).map((fix) => (
          <Button
            key={fix}
            isBusy={running !== undefined}
            className={cx('btn-sm', fix === 'dismiss' && 'btn-quiet md:ml-auto')}
            onClick={() => void run(fix)}
          >
            {fix === 'check' && running === fix ? 'Checking...' : FIX_LABELS[fix]}
          </Button>
        ))}
      </div>
    </li>
  );
}
