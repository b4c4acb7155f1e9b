import type { ComponentType } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { Boundary } from '#components/boundary.tsx';
import { NotFound } from '#components/not-found.tsx';
import { ROUTES } from '#config/paths.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import { ApplicationError } from './application-error.tsx';
import { HomePage } from './home-page.tsx';
import { PublicLayout } from './public-layout.tsx';
import { useNavigationEffects } from './use-navigation-effects.ts';

type RouteName = keyof typeof ROUTES;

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

export function Router() {
  useNavigationEffects();
  return (
    <Boundary resetKey={useLocation().key} failed={<ApplicationError />}>
      <Routes>
        <Route element={<PublicLayout />}>
          {toRoutes(PUBLIC_PAGES)}
          <Route path="*" element={<NotFound />} />
        </Route>
        {toRoutes(ADMIN_PAGES)}
      </Routes>
    </Boundary>
  );
}
