import { MAKER_ROUTES } from '#domain/makers/links.ts';
import { toolPath } from '#domain/tool-path.ts';

/** The pattern of every address. app/router.tsx gives each its page. */
export const ROUTES = {
  home: '/',
  category: '/category/:slug',
  search: '/search',
  tag: '/tag/:tag',
  tool: '/tool/:id',
  alternatives: '/tool/:id/alternatives',
  collection: '/best/:slug',
  compare: '/compare',
  sharedTools: '/shared-tools',
  about: '/about',
  submitTool: '/submit-tool',
  ...MAKER_ROUTES,
  contact: '/contact',
  privacy: '/privacy-policy',
  terms: '/terms',
  safety: '/safety',
  advertise: '/advertise',
  sponsorReport: '/sponsor-report',
  account: '/account',
  accountReset: '/account/reset',
  adminPortal: '/kabu',
  admin: '/admin',
} as const;

export const paths = {
  ...ROUTES,
  myTools: '/?list=my-tools',
  tool: toolPath,
  alternatives: (id: number) => `/tool/${id}/alternatives`,
  category: (slug: string) => `/category/${encodeURIComponent(slug)}`,
  search: (text: string) => `${ROUTES.search}?q=${encodeURIComponent(text)}`,
  tag: (tag: string) => `/tag/${encodeURIComponent(tag.toLowerCase().replaceAll(' ', '-'))}`,
  collection: (slug: string) => `/best/${encodeURIComponent(slug)}`,
  compare: (ids: number[]) => ROUTES.compare + (ids.length > 0 ? `?tools=${ids.join()}` : ''),
  sharedTools: (ids: number[]) => `${ROUTES.sharedTools}?tools=${ids.join()}`,
} as const;
