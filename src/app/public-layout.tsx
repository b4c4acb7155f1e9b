import { Suspense, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { Boundary } from '#components/boundary.tsx';
import { isDirectoryPath } from '#config/directory-path.ts';
import { site } from '#config/site.ts';
import { HomeLinks } from '#features/shell/home-links.tsx';
import { SiteHeader } from '#features/shell/site-header.tsx';
import { lazyPart } from '#lib/lazy-part.ts';
import { TakenOver } from './take-over.ts';

const SiteFooter = lazyPart(() => import('#features/shell/site-footer.tsx'), 'SiteFooter');

export function PublicLayout({ standIn }: { standIn?: ReactNode }) {
  const isHome = isDirectoryPath(useLocation().pathname);
  return (
    <div className="relative isolate flex min-h-dvh flex-col">
      <div className="night-glow absolute inset-x-0 top-0 -z-10 h-120" />
      {!isHome && <div className="starry absolute inset-0 -z-10" />}
      <a href="#main" className="btn fixed top-2 left-2 z-50 -translate-y-20 focus:translate-y-0">
        Skip to content
      </a>
      {site.demo && (
        <aside aria-label="Demo" className="border-b bg-raised px-4 py-1.5 text-center text-xs text-muted">
          <strong className="text-ink">Demo.</strong> The sponsors, ratings and activity here are fictional.
        </aside>
      )}
      <SiteHeader />
      {/* A screen tall at least, so that what follows arrives out of sight. */}
      <main id="main" tabIndex={-1} className="min-h-dvh flex-1">
        <Suspense fallback={standIn}>
          <Outlet />
          <TakenOver />
        </Suspense>
      </main>
      {isHome ? (
        <HomeLinks />
      ) : (
        <Boundary loading={<HomeLinks />} failed={<HomeLinks />}>
          <SiteFooter />
        </Boundary>
      )}
    </div>
  );
}
