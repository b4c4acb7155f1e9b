import { Archive, Unlink } from 'lucide-react';
import { Boundary } from '#components/boundary.tsx';
import type { ToolDetail } from '#data/tools/types.ts';
import { LINK_WARNINGS } from '#domain/link-health.ts';
import { formatDay } from '#lib/format.ts';
import { lazyPart } from '#lib/lazy-part.ts';

const ToolGrid = lazyPart(() => import('#entities/tools/tool-grid.tsx'), 'ToolGrid');

const NOTICE = 'flex gap-3 rounded-box border border-warn/30 bg-warn/5 p-4 text-sm';

/** Says so if the tool is gone, or seems to be. */
export function ToolNotice({ tool }: { tool: ToolDetail }) {
  const { name, discontinued_at, link, replacements } = tool;
  if (discontinued_at) {
    return (
      <section aria-label="Discontinued" className="mt-4 space-y-4">
        <p className={NOTICE}>
          <Archive size={20} className="text-warn" />
          <span>
            <strong className="font-semibold">{name} has been discontinued.</strong> We took it out of the
            listings on {formatDay(discontinued_at)}, and keep this page for reference.
          </span>
        </p>
        {replacements.length > 0 && (
          <Boundary>
            <h2 className="heading pt-2">Try instead</h2>
            <ToolGrid tools={replacements} />
          </Boundary>
        )}
      </section>
    );
  }
  return (
    link?.problem && (
      <p className={`${NOTICE} mt-4`}>
        <Unlink size={20} className="text-warn" /> {LINK_WARNINGS[link.problem]}
      </p>
    )
  );
}
