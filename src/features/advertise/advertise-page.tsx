import { useQuery } from '@tanstack/react-query';
import { ChartColumn, ListStart, Scale } from 'lucide-react';
import { FigureList } from '#components/figure-list.tsx';
import { Loaded } from '#components/loaded.tsx';
import { PageSection, StaticPage } from '#components/static-page.tsx';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { advertisingQuery } from '#data/sponsors/public-pages.ts';
import { formatNumber } from '#lib/format.ts';
import { Offers } from './offers.tsx';

const TERMS = [
  {
    icon: ListStart,
    title: 'The first place, in turn',
    text: 'One sponsor leads each page of the directory, and all take even turns. In a category or a search that your tool matches, sponsors come first.',
  },
  {
    icon: ChartColumn,
    title: 'Your own report',
    text: 'A private link shows how often your card was seen and clicked, day by day, with a file to download.',
  },
  {
    icon: Scale,
    title: 'Always labelled',
    text: 'Your card says Sponsored. Paying changes no rating, review or safety check.',
  },
];

export function AdvertisePage() {
  const query = useQuery(advertisingQuery);
  const traffic = query.data?.traffic;
  return (
    <StaticPage page={STATIC_PAGES.advertise}>
      <ul className="grid gap-3 md:grid-cols-3 md:gap-4">
        {TERMS.map(({ icon: Icon, title, text }) => (
          <li key={title} className="panel flex gap-3 p-4 md:p-5">
            <Icon size={20} className="mt-0.5 text-accent" />
            <div>
              <p className="font-semibold">{title}</p>
              <p className="mt-1 text-sm text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
      {traffic && (
        <PageSection title="The audience">
          <FigureList
            figures={[
              [`Visits in the last ${traffic.days} days`, formatNumber(traffic.visits)],
              ['Tools listed', formatNumber(traffic.tools)],
              [
                traffic.sponsors === 1 ? 'Sponsor today' : 'Sponsors taking turns today',
                formatNumber(traffic.sponsors),
              ],
            ]}
          />
          <p className="text-xs text-muted">
            Counted by this site, up to yesterday. A person who comes back makes another visit.
          </p>
        </PageSection>
      )}
      <Loaded query={query} subject="the offers" skeleton="h-56">
        {({ offers }) => <Offers offers={offers} />}
      </Loaded>
    </StaticPage>
  );
}
