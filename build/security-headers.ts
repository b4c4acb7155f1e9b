import { createHash } from 'node:crypto';
import type { SiteConfig } from '#config/site-config.ts';

function inlineScriptHashes(html: string) {
  return [...html.matchAll(/<script>([\s\S]*?)<\/script>/g)].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
}

/** The headers of every page. `html` is the built index.html, whose inline scripts are allowed by hash. */
export function securityHeaders(html: string, site: SiteConfig): Record<string, string> {
  const backend = site.supabaseUrl ? [new URL(site.supabaseUrl).origin] : [];
  const policy = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...inlineScriptHashes(html)],
    'style-src': ["'self'"],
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
