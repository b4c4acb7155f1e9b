import { toAddress } from '../../domain/safety/address.ts';
import type { ReadPage } from './findings.ts';

/** Parts of an address that choose a language or a way in, or head a list of products, and name no product. */
const WAY_IN =
  /^((?!ai$)[a-z]{2}([-_][a-z]{2,4})?|www\d?|web|intl|home|app|get|try|welcome|landing|index\.\w+|products?|tools|apps)?$/i;

const isName = (part: string) => !WAY_IN.test(part);
const namesInPath = (url: URL) => url.pathname.split('/').filter(isName);
const namesIn = (url: URL) => [...toAddress(url).subdomain.split('.').filter(isName), ...namesInPath(url)];

/** A product with a section or a subdomain of its maker's site does not cost what the maker's own pricing page says. */
export function ownPricingPage(listedUrl: string, { url, pricingUrl }: Pick<ReadPage, 'url' | 'pricingUrl'>) {
  if (!pricingUrl) return undefined;
  const [listed, reached, pricing] = [new URL(listedUrl), new URL(url), new URL(pricingUrl)];
  if (toAddress(pricing).domain !== toAddress(reached).domain) return undefined;
  // A tool that is listed as a whole site has all of it, wherever its front door leads.
  if (namesIn(listed).length === 0) return pricingUrl;
  const [product] = pricing.hostname === reached.hostname ? namesInPath(reached) : namesIn(reached);
  return product === undefined || namesIn(pricing).includes(product) ? pricingUrl : undefined;
}
