import { Check, Share2 } from 'lucide-react';
import { Button } from '#components/button.tsx';
import { paths } from '#config/paths.ts';
import { site } from '#config/site.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { useCopy } from '#lib/use-copy.ts';

/** Opens the device's share sheet where there is one, and copies the link where there is not. */
export function ShareButton({ tool }: { tool: ToolSummary }) {
  const { copied, copy } = useCopy();
  const url = site.siteUrl + paths.tool(tool);

  async function share() {
    try {
      await navigator.share({ title: tool.name, text: tool.description, url });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') copy(url);
    }
  }

  return (
    <div className="relative">
      <Button aria-label="Share" className="btn-icon" onClick={() => void share()}>
        {copied ? <Check size={16} className="text-good" /> : <Share2 size={16} />}
      </Button>
      <span role="status" className="absolute top-full right-0 mt-1 text-xs whitespace-nowrap text-good">
        {copied && 'Link copied!'}
      </span>
    </div>
  );
}
