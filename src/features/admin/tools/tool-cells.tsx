import { useQuery } from '@tanstack/react-query';
import { Archive, ArchiveRestore, LoaderCircle, Pencil, Radar, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '#components/admin/icon-button.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { Switch } from '#components/ui/switch.tsx';
import { paths } from '#config/paths.ts';
import { FEATURED_TOOLS, overviewQuery } from '#data/directory/get-overview.ts';
import { useScanTool, useOverrideScan } from '#data/safety/scan-tool.ts';
import type { Booking } from '#data/sponsors/types.ts';
import type { AdminTool } from '#data/tools/admin-list-tools.ts';
import { useUpdateTools } from '#data/tools/change-tools.ts';
import { VERDICT_LOOKS } from '#entities/safety/verdict-looks.ts';
import { EndBookingDialog } from '#entities/sponsors/end-booking-dialog.tsx';
import { type Discontinuable, DiscontinueDialog } from '#entities/upkeep/discontinue-dialog.tsx';
import { cx } from '#lib/cx.ts';
import { formatDay, hostOf } from '#lib/format.ts';

function DiscontinueButton({ tool }: { tool: Discontinuable }) {
  const [isOpen, setOpen] = useState(false);
  const [icon, action] = tool.discontinued_at ? [ArchiveRestore, 'Relist'] : [Archive, 'Discontinue'];
  return (
    <>
      <IconButton icon={icon} action={action} name={tool.name} onClick={() => setOpen(true)} />
      {isOpen && <DiscontinueDialog tool={tool} onClose={() => setOpen(false)} />}
    </>
  );
}

export function NameCell({ tool }: { tool: AdminTool }) {
  return (
    <div className="flex items-center gap-2.5 md:min-w-40">
      <ToolLogo tool={tool} className="size-8 text-sm" />
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-2">
          <a
            href={paths.tool(tool)}
            target="_blank"
            rel="noreferrer"
            className="line-clamp-2 font-medium wrap-anywhere hover:underline"
          >
            {tool.name}
          </a>
          {tool.discontinued_at && <StatusBadge>Discontinued</StatusBadge>}
          {tool.is_draft && (
            <StatusBadge tone="accent">
              {tool.publish_on ? `From ${formatDay(tool.publish_on)}` : 'Draft'}
            </StatusBadge>
          )}
          {!tool.discontinued_at && !tool.is_draft && !tool.listed && (
            <StatusBadge tone="bad">Hidden</StatusBadge>
          )}
        </div>
        <p title={tool.url} className="line-clamp-1 text-xs wrap-anywhere text-muted">
          {hostOf(tool.url) || tool.url}
        </p>
      </div>
    </div>
  );
}

export function SafetyCell({ tool }: { tool: AdminTool }) {
  const override = useOverrideScan();
  const { verdict, score } = tool.safety;
  const { label, icon: Icon, color } = VERDICT_LOOKS[verdict];
  return (
    <>
      <span className={cx('flex items-center gap-1.5 text-xs whitespace-nowrap max-md:h-5', color)}>
        <Icon size={14} className="shrink-0" />
        {label} {score}%
      </span>
      {verdict === 'unsafe' && (
        <button
          type="button"
          aria-label={`Mark Safe: ${tool.name}`}
          disabled={override.isPending}
          className="link min-h-6 text-xs disabled:opacity-50"
          onClick={() => override.mutate(tool)}
        >
          Mark Safe
        </button>
      )}
    </>
  );
}

export function FlagCell({ tool, flag }: { tool: AdminTool; flag: 'featured' | 'sponsored' }) {
  const { mutate, isPending, variables } = useUpdateTools();
  const [ending, setEnding] = useState<Booking>();
  const shelf = useQuery(overviewQuery).data?.featured;
  const isOnShelf = shelf?.some(({ id }) => id === tool.id);

  function summary(isOn: boolean) {
    const change = `${tool.name} is ${isOn ? 'now' : 'no longer'} ${flag}.`;
    if (flag !== 'featured' || !isOn) return change;
    if (!tool.listed) return `${change} It is not listed, so the home page does not show it.`;
    const leaving = shelf?.[FEATURED_TOOLS - 1];
    return leaving ? `${change} It takes the place of ${leaving.name} on the home page.` : change;
  }

  function toggle(isOn: boolean) {
    if (flag === 'sponsored' && tool.guarded_booking) setEnding(tool.guarded_booking);
    else mutate({ ids: [tool.id], [flag]: isOn, summary: summary(isOn) });
  }

  return (
    <>
      <Switch
        hideLabel
        label={`${flag === 'featured' ? 'Featured' : 'Sponsored'}: ${tool.name}`}
        checked={isPending ? variables[flag] === true : tool[flag]}
        disabled={isPending}
        onChange={toggle}
      />
      {ending && <EndBookingDialog booking={ending} onClose={() => setEnding(undefined)} />}
      {flag === 'featured' && tool.featured && shelf && !isPending && (
        <p className="text-xs whitespace-nowrap text-muted">{isOnShelf ? 'On home' : 'Not shown'}</p>
      )}
      {flag === 'sponsored' && tool.sponsored && !tool.is_sponsor_today && (
        <p className="text-xs text-muted">Not running</p>
      )}
    </>
  );
}

interface ActionsCellProps {
  tool: AdminTool;
  onEdit: () => void;
  onDelete: () => void;
}

export function ActionsCell({ tool, onEdit, onDelete }: ActionsCellProps) {
  const scan = useScanTool();
  return (
    <div className="flex items-center max-md:-ml-2 max-md:justify-between md:justify-end">
      <IconButton icon={Pencil} action="Edit" name={tool.name} onClick={onEdit} />
      <IconButton
        icon={scan.isPending ? LoaderCircle : Radar}
        action={scan.isPending ? 'Scanning' : 'Scan'}
        name={tool.name}
        isBusy={scan.isPending}
        onClick={() => scan.mutate(tool)}
      />
      <DiscontinueButton tool={tool} />
      <IconButton icon={Trash2} action="Delete" name={tool.name} onClick={onDelete} />
    </div>
  );
}
