import { useQuery } from '@tanstack/react-query';
import { Bookmark, Search, ShieldCheck } from 'lucide-react';
import { Link } from 'react-router-dom';
import { InfoCards } from '#components/info-cards.tsx';
import { PageSection, StaticPage } from '#components/static-page.tsx';
import { paths } from '#config/paths.ts';
import { site } from '#config/site.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { overviewQuery } from '#data/directory/get-overview.ts';
import { plural } from '#lib/format.ts';

const USES = [
  { icon: Search, title: 'Find', text: 'Search by name or by the job to be done, or browse by category.' },
  {
    icon: ShieldCheck,
    title: 'Check',
    text: 'A link that is not verified is checked before it opens, and you see the result.',
  },
  {
    icon: Bookmark,
    title: 'Keep',
    text: 'Save tools to My Tools and rate the ones you have used, without an account.',
  },
];

const PRINCIPLES = [
  [
    'Figures are counted',
    'Views, clicks and bookmarks come from visitors, and a browser cannot run them up by repeating itself.',
  ],
  [
    'Ratings say whose they are',
    "Each browser has one rating per tool. An editor's rating is marked as such, and gives way once visitors have rated.",
  ],
  [
    'Sponsors are labelled',
    'A tool that stands higher because it is sponsored says so, in gold. There are no hidden boosts.',
  ],
  [
    'Unknown stays unknown',
    'A page shows the facts we hold and leaves out the rest. Descriptions may be model-written and tools change quickly, so confirm prices with the maker.',
  ],
];

export function AboutPage() {
  const overview = useQuery(overviewQuery).data;
  return (
    <StaticPage page={STATIC_PAGES.about}>
      <PageSection title={`What ${site.name} is for`}>
        <p className="max-w-2xl text-muted">
          New AI tools appear every day, and most of them sound alike. {site.name} tells you what each one
          does in plain words, so that you can choose and get on with your work.
          {overview &&
            ` It lists ${plural(overview.tool_count, 'tool')} in ${plural(overview.categories.filter(({ tool_count }) => tool_count > 0).length, 'category', 'categories')}.`}
        </p>
        <InfoCards cards={USES} />
      </PageSection>
      <PageSection title="How we keep it honest">
        <dl className="grid gap-x-10 gap-y-5 md:grid-cols-2">
          {PRINCIPLES.map(([title, text]) => (
            <div key={title} className="border-t pt-4">
              <dt className="font-semibold">{title}</dt>
              <dd className="mt-1 text-sm text-muted">{text}</dd>
            </div>
          ))}
        </dl>
      </PageSection>
      <div className="flex flex-wrap justify-center gap-3">
        <Link to={paths.home} className="btn btn-primary">
          Browse the directory
        </Link>
        <Link to={paths.submitTool} className="btn">
          Submit a tool
        </Link>
        <Link to={paths.safety} className="btn">
          How links are checked
        </Link>
      </div>
    </StaticPage>
  );
}
