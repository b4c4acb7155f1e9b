import { useQuery, useQueryClient } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { Link } from 'react-router-dom';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { DailyChart } from '#components/daily-chart.tsx';
import { LoadError } from '#components/load-error.tsx';
import { paths } from '#config/paths.ts';
import { analyticsQuery, type Analytics, ANALYTICS_KEY } from '#data/analytics/get-analytics.ts';
import { ApiError } from '#data/api-error.ts';
import { cx } from '#lib/cx.ts';
import { countryName } from '#lib/format.ts';
import { HeadlineFigures } from './headline-figures.tsx';
import { Ranking } from './ranking.tsx';
import { SetupChecklist } from './setup-checklist.tsx';
import { useSetup } from './use-setup.ts';

const errorText = (error: Error) =>
  error instanceof ApiError && error.status === 0
    ? 'Network connection issue. Could not load analytics.'
    : 'An error occurred while fetching analytics data.';

const DAILY_CHARTS = [
  ['visits', 'Visits per day'],
  ['views', 'Tool views per day'],
  ['clicks', 'Clicks per day'],
  ['submissions', 'Submissions per day'],
] as const;

/** Beside the checklist, a chart with nothing in it is left out. */
function Charts({
  days,
  top_tools,
  top_categories,
  top_countries,
  hidesEmpty,
}: Analytics & { hidesEmpty: boolean }) {
  const charts = DAILY_CHARTS.filter(([measure]) => !hidesEmpty || days.some((day) => day[measure] > 0));
  if (charts.length === 0) return null;
  return (
    <>
      <div className="grid gap-3 md:grid-cols-2">
        {charts.map(([measure, title]) => (
          <DailyChart key={measure} title={title} days={days} measure={measure} />
        ))}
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
  const setup = useSetup();
  const refresh = () => void queryClient.invalidateQueries({ queryKey: ANALYTICS_KEY });

  if (!setup) return <div role="status" aria-label="Loading analytics" className="skeleton h-dvh" />;
  return (
    <>
      {setup.length > 0 && <SetupChecklist steps={setup} />}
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
        {data && <Charts {...data} hidesEmpty={setup.length > 0} />}
      </AdminSection>
    </>
  );
}
