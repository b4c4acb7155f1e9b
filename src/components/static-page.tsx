import type { ReactNode } from 'react';
import type { StaticPageInfo } from '#config/static-pages.ts';
import { cx } from '#lib/cx.ts';
import { PageMeta } from './page-meta.tsx';

interface StaticPageProps {
  page: StaticPageInfo;
  /** A column that suits running text. */
  narrow?: boolean;
  children: ReactNode;
}

export function StaticHeading({ page }: { page: StaticPageInfo }) {
  return (
    <div className="page py-8 text-center md:py-14">
      <h1 className="text-3xl font-semibold tracking-tighter md:text-5xl">{page.title}</h1>
      <p className="mx-auto mt-3 max-w-xl text-balance text-muted md:text-lg">{page.description}</p>
    </div>
  );
}

/** The meta tags, heading and introduction of a page in `STATIC_PAGES`. */
export function StaticPage({ page, narrow, children }: StaticPageProps) {
  return (
    <>
      <PageMeta {...page} />
      <StaticHeading page={page} />
      <div className={cx('page space-y-10 pb-20 md:space-y-14', narrow ? 'max-w-3xl' : 'max-w-5xl')}>
        {children}
      </div>
    </>
  );
}

export function PageSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="space-y-4">
      <h2 className="heading">{title}</h2>
      {children}
    </section>
  );
}
