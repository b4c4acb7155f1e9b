import { withoutToolName } from '#domain/tool-path.ts';

/**
 * What came with the HTML goes in the frame that shows its successor. Structured data names its path, and stays while
 * that is the address, for crawlers that run scripts.
 */
export function dropPrerendered(within: HTMLElement) {
  for (const node of within.querySelectorAll<HTMLElement>('[data-prerendered]')) {
    if (withoutToolName(node.dataset.prerendered ?? '') !== withoutToolName(location.pathname)) node.remove();
  }
}
