import { page, reply } from './stand-in-network.ts';

const article = (title, text) => page(`<title>${title}</title><body><h1>${title}</h1><p>${text}</p></body>`);

/** Pages with enough text to have a fingerprint. */
export const productPage = (title = 'Quill: write faster') =>
  article(
    title,
    'Draft essays, emails and stories with an assistant that learns tone, fixes grammar, shortens paragraphs, suggests headlines and exports documents for whole teams.',
  );
export const casinoPage = (title = 'Lucky Spins') =>
  article(
    title,
    'Deposit today, claim bonus chips, spin jackpot slots, play poker, roulette and blackjack against dealers, then withdraw winnings through crypto wallets.',
  );
export const parkedPage = () => article('Welcome', 'This domain is for sale. Make an offer.');

/** Each path has a handler. Any other is not found. */
export const paths = (handlers) => (request, response) =>
  (handlers[request.url] ?? reply(404))(request, response);

export const pricingPage = (price, more = '') =>
  page(`<title>Pricing</title><h1>Pricing</h1>
    <div><h3>Free</h3><p>$0/month</p><ul><li>5 documents a month</li></ul><a href="/join">Start</a></div>
    <div><h3>Pro</h3><p>$${price}/month</p><ul><li>Unlimited documents</li></ul><a href="/join">Start</a></div>${more}`);

/** A vendor's home page and pricing page. `more` adds paths or replaces these. */
export const vendorSite = (
  { name, description = `${name} drafts essays and emails.`, price = 19 },
  more = {},
) =>
  paths({
    '/': page(`<title>${name}</title><meta property="og:site_name" content="${name}">
      <meta name="description" content="${description}"><link rel="icon" href="/icon.png">
      <nav><a href="/pricing">Pricing</a></nav><h1>${name}</h1><p>${description}</p>`),
    '/pricing': pricingPage(price),
    ...more,
  });
