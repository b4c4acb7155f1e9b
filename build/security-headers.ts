import { createHash } from 'node:crypto';
import type { SiteConfig } from '#config/site-config.ts';

function inlineHashes(html: string, element: 'script' | 'style') {
  return [...html.matchAll(new RegExp(`<${element}>([^]*?)</${element}>`, 'g'))].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
}

/** The headers of every page. `html` is the built index.html, whose inline script and styles are allowed by hash. */
export function securityHeaders(html: string, site: SiteConfig): Record<string, string> {
  const backend = site.supabaseUrl ? [new URL(site.supabaseUrl).origin] : [];
  const policy = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...inlineHashes(html, 'script')],
    'style-src': ["'self'", ...inlineHashes(html, 'style')],
    // The owner may point a picture at any site, or upload it to the backend.
    'img-src': ["'self'", 'data:', ...backend, ...(site.offline ? [] : ['https:'])],
    'connect-src': ["'self'", ...backend],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return {
    'Content-Security-Policy': Object.entries(policy)
      .map(([name, sources]) => [name, ...sources].join(' '))
      .join('; '),
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}
