import type { ComponentType, ReactNode } from 'react';
import { matchPath, Route, Routes, useLocation } from 'react-router-dom';
import { Boundary } from '#components/boundary.tsx';
import { NotFound } from '#components/not-found.tsx';
import { ROUTES } from '#config/paths.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import { ApplicationError } from './application-error.tsx';
import { PublicLayout } from './public-layout.tsx';
import { useNavigationEffects } from './use-navigation-effects.ts';

type RouteName = keyof typeof ROUTES;

const HomePage = lazyPart(() => import('./home-page.tsx'), 'HomePage');

const PUBLIC_PAGES = {
  home: HomePage,
  category: HomePage,
  search: HomePage,
  tag: HomePage,
  tool: lazyPart(() => import('#features/tool-detail/tool-page.tsx'), 'ToolPage'),
  alternatives: lazyPart(() => import('#features/alternatives/alternatives-page.tsx'), 'AlternativesPage'),
  collection: lazyPart(() => import('#features/collections/collection-page.tsx'), 'CollectionPage'),
  compare: lazyPart(() => import('#features/compare/compare-page.tsx'), 'ComparePage'),
  sharedTools: lazyPart(() => import('#features/my-tools/shared-tools-page.tsx'), 'SharedToolsPage'),
  about: lazyPart(() => import('#features/about/about-page.tsx'), 'AboutPage'),
  privacy: lazyPart(() => import('#features/about/policy-pages.tsx'), 'PrivacyPage'),
  terms: lazyPart(() => import('#features/about/policy-pages.tsx'), 'TermsPage'),
  submitTool: lazyPart(() => import('#features/submit/submit-page.tsx'), 'SubmitPage'),
  submissionStatus: lazyPart(() => import('#features/makers/status-page.tsx'), 'StatusPage'),
  maker: lazyPart(() => import('#features/makers/maker-page.tsx'), 'MakerPage'),
  contact: lazyPart(() => import('#features/contact/contact-page.tsx'), 'ContactPage'),
  safety: lazyPart(() => import('#features/safety/safety-page.tsx'), 'SafetyPage'),
  advertise: lazyPart(() => import('#features/advertise/advertise-page.tsx'), 'AdvertisePage'),
  sponsorReport: lazyPart(() => import('#features/sponsor-report/report-page.tsx'), 'ReportPage'),
  account: lazyPart(() => import('#features/account/account-page.tsx'), 'AccountPage'),
  accountReset: lazyPart(() => import('#features/account/account-page.tsx'), 'PasswordResetPage'),
} satisfies Partial<Record<RouteName, ComponentType>>;

/** These bring their own frame instead of the public header and footer. */
const ADMIN_PAGES = {
  adminPortal: lazyPart(() => import('#features/admin/shell/portal-page.tsx'), 'PortalPage'),
  admin: lazyPart(() => import('./admin-tabs.tsx'), 'AdminArea'),
} satisfies Record<Exclude<RouteName, keyof typeof PUBLIC_PAGES>, ComponentType>;

const toRoutes = (pages: Record<string, ComponentType>) =>
  Object.entries(pages).map(([name, Page]) => (
    <Route key={name} path={ROUTES[name as RouteName]} element={<Page />} />
  ));

/** Resolves once the page at this address can be drawn without waiting for its code. */
export function preloadPage(path: string) {
  const found = Object.entries(PUBLIC_PAGES).find(([name]) => matchPath(ROUTES[name as RouteName], path));
  return found?.[1].preload();
}

/** For the server, which loads nothing lazily. */
export interface RouterProps {
  pages?: Partial<Record<keyof typeof PUBLIC_PAGES, ComponentType>>;
  /** Drawn in place of any other page. */
  standIn?: ReactNode;
}

export function Router({ pages, standIn }: RouterProps) {
  useNavigationEffects();
  return (
    <Boundary resetKey={useLocation().key} failed={<ApplicationError />}>
      <Routes>
        <Route element={<PublicLayout standIn={standIn} />}>
          {toRoutes({ ...PUBLIC_PAGES, ...pages })}
          <Route path="*" element={<NotFound />} />
        </Route>
        {toRoutes(ADMIN_PAGES)}
      </Routes>
    </Boundary>
  );
}
