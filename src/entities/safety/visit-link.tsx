import type { ComponentProps } from 'react';
import { paths } from '#config/paths.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { opensDirectly } from '#domain/safety/opens-directly.ts';
import { OutboundLink } from './outbound-link.tsx';
import { pendingVisit, VISIT_HASH } from './pending-visit.ts';
import { useNewestVerdict } from './use-newest-verdict.ts';

/** The one way out to a tool's site: straight there if it is verified, else through the safety dialog. */
export function VisitLink({ tool: given, ...props }: { tool: ToolSummary } & ComponentProps<'a'>) {
  const tool = useNewestVerdict(given);
  const { verdict, score } = tool.safety;
  const isDirect = opensDirectly({ verdict, securityScore: score });

  function mayOpen() {
    if (!isDirect) pendingVisit.set(tool);
    return isDirect;
  }

  if (isDirect && tool.affiliate_url) {
    const label = props['aria-label'];
    return (
      <OutboundLink
        {...props}
        tool={tool}
        url={tool.affiliate_url}
        aria-label={label && `${label}, affiliate link`}
        mayOpen={mayOpen}
      >
        {props.children} <span className="affiliate-note">Affiliate link</span>
      </OutboundLink>
    );
  }

  // "Open in new tab" sends no click, so it must not lead past the check.
  const detour = paths.tool(tool) + (verdict === 'unsafe' ? '' : VISIT_HASH);
  return <OutboundLink {...props} tool={tool} href={isDirect ? tool.url : detour} mayOpen={mayOpen} />;
}
