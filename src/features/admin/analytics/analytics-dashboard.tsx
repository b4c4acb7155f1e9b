import { useQuery, useQueryClient } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { Link } from 'react-router-dom';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { paths } from '#config/paths.ts';
import { analyticsQuery, type Analytics, ANALYTICS_KEY } from '#data/analytics/get-analytics.ts';
import { ApiError } from '#data/api-error.ts';
import { cx } from '#lib/cx.ts';
import { countryName } from '#lib/format.ts';
import { DailyChart } from './daily-chart.tsx';
import { HeadlineFigures } from './headline-figures.tsx';
import { Ranking } from './ranking.tsx';

const errorText = (error: Error) =>
  error instanceof ApiError && error.status === 0
    ? 'Network connection issue. Could not load analytics.'
    : 'An error occurred while fetching analytics data.';

function Charts({ days, top_tools, top_categories, top_countries }: Analytics) {
  return (
    <>
      <div className="grid gap-3 md:grid-cols-2">
        <DailyChart title="Visits per day" days={days} measure="visits" />
        <DailyChart title="Tool views per day" days={days} measure="views" />
        <DailyChart title="Clicks per day" days={days} measure="clicks" />
        <DailyChart title="Submissions per day" days={days} measure="submissions" />
      </div>
      <div className="grid gap-3 md:grid-cols-3">
        <Ranking
          title="Top Tools"
          description={`Views in ${days.length} days`}
          rows={top_tools.map(({ id, name, views }) => ({
            key: id,
            label: (
              <Link to={paths.tool({ id, name })} className="hover:underline">
                {name}
              </Link>
            ),
            value: views,
          }))}
        />
        <Ranking
          title="Top Categories"
          description="Listed tools"
          rows={top_categories.map(({ id, name, tools }) => ({ key: id, label: name, value: tools }))}
        />
        <Ranking
          title="Top Countries"
          description="Visits, all time"
          rows={top_countries.map(({ country_code: key, visits }) => ({
            key,
            label: countryName(key),
            value: visits,
          }))}
        />
      </div>
    </>
  );
}

export function AnalyticsDashboard() {
  const queryClient = useQueryClient();
  const { data, error, isPending, isFetching } = useQuery(analyticsQuery);
  const refresh = () => void queryClient.invalidateQueries({ queryKey: ANALYTICS_KEY });

  return (
    <AdminSection
      title="Analytics"
      description="A browser counts once per tool and day. Days are UTC."
      actions={
        <Button className="btn-sm" onClick={refresh}>
          <RefreshCw size={14} className={cx(isFetching && 'animate-spin')} /> Refresh
        </Button>
      }
    >
      {error && (
        <LoadError
          size="bar"
          title={errorText(error)}
          error={error}
          retryLabel="Retry Connection"
          retry={refresh}
        />
      )}
      {isPending && <div role="status" aria-label="Loading analytics" className="skeleton h-dvh" />}
      {data && <HeadlineFigures {...data} />}
      {data && <Charts {...data} />}
    </AdminSection>
  );
}
