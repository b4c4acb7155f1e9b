import { useQueryClient } from '@tanstack/react-query';
import type { ComponentProps, MouseEvent } from 'react';
import { countEvent } from '#data/tools/count-event.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { toast } from '#lib/toast.ts';

const MIDDLE_BUTTON = 1;

interface OutboundLinkProps extends ComponentProps<'a'> {
  tool: ToolSummary;
  /** Where a click that may open it leads, if `href` is a detour. */
  url?: string;
  /** Asked at each click. False keeps the site closed, and nothing is counted. */
  mayOpen: () => boolean;
}

/** A real link, so pop-up blockers and middle-click work. Outside this folder, use `VisitLink`. */
export function OutboundLink({ tool, url = tool.url, mayOpen, children, ...props }: OutboundLinkProps) {
  const queryClient = useQueryClient();

  function visit(event: MouseEvent<HTMLAnchorElement>) {
    if (!mayOpen()) return event.preventDefault();
    event.currentTarget.href = url;
    toast({ title: 'Opening tool...', description: `Redirecting to ${tool.name}` });
    countEvent(queryClient, 'click', tool.id);
  }

  return (
    <a
      href={url}
      {...props}
      target="_blank"
      rel={
        tool.sponsored || url === tool.affiliate_url ? 'sponsored noopener noreferrer' : 'noopener noreferrer'
      }
      onClick={visit}
      onAuxClick={(event) => event.button === MIDDLE_BUTTON && visit(event)}
    >
      {children}
    </a>
  );
}
