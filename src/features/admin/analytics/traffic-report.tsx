import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { AdminSection } from '#components/admin/section.tsx';
import { LoadError } from '#components/load-error.tsx';
import { trafficQuery } from '#data/analytics/get-analytics.ts';
import { Ranking } from './ranking.tsx';

export function TrafficReport() {
  const { data, error, isPending, refetch } = useQuery(trafficQuery);
  return (
    <AdminSection
      title="Traffic"
      description="Totals only, with no cookie. Many browsers and apps name no referring site."
    >
      {error && <LoadError size="bar" title="Could not load the traffic" error={error} retry={refetch} />}
      {isPending && <div role="status" aria-label="Loading the traffic" className="skeleton h-36" />}
      {data && (
        <div className="grid gap-3 md:grid-cols-2">
          <Ranking
            title="Top Pages"
            description={`Times opened in ${data.days} days`}
            rows={data.pages.map(({ name, title, count }) => ({
              key: name,
              label:
                title && name !== '/tag' ? (
                  <Link to={name} className="hover:underline">
                    {title}
                  </Link>
                ) : (
                  (title ?? name)
                ),
              value: count,
            }))}
          />
          {/* Not links: anyone can claim to come from any site. */}
          <Ranking
            title="Referring Sites"
            description={`Visits in ${data.days} days`}
            rows={data.referrers.map(({ name, count }) => ({ key: name, label: name, value: count }))}
          />
        </div>
      )}
    </AdminSection>
  );
}
