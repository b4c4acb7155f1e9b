import type { ComponentProps } from 'react';
import { paths } from '#config/paths.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { OutboundLink } from './outbound-link.tsx';
import { pendingVisit, VISIT_HASH } from './pending-visit.ts';
import { isVerified, useNewestVerdict, useOpensDirectly } from './use-newest-verdict.ts';

/** The one way out to a tool's site: straight there if it is verified, else through the safety dialog. */
export function VisitLink({ tool: given, ...props }: { tool: ToolSummary } & ComponentProps<'a'>) {
  const tool = useNewestVerdict(given);
  const isDirect = useOpensDirectly(given);
  const affiliate = isVerified(tool.safety) ? tool.affiliate_url : undefined;
  const label = props['aria-label'];
  // "Open in new tab" sends no click, so it must not lead past the check.
  const detour = paths.tool(tool) + (tool.safety.verdict === 'unsafe' ? '' : VISIT_HASH);

  function mayOpen() {
    if (!isDirect) pendingVisit.set(tool);
    return isDirect;
  }

  return (
    <OutboundLink
      {...props}
      tool={tool}
      url={affiliate}
      href={isDirect ? (affiliate ?? tool.url) : detour}
      aria-label={label && affiliate ? `${label}, affiliate link` : label}
      mayOpen={mayOpen}
    >
      {props.children}
      {affiliate && (
        <>
          {' '}
          <span className="affiliate-note">Affiliate link</span>
        </>
      )}
    </OutboundLink>
  );
}
