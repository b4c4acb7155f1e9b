import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { LoadError } from '#components/load-error.tsx';
import { Segmented } from '#components/segmented.tsx';
import { useSite } from '#components/use-site.ts';
import { ApiError } from '#data/api-error.ts';
import { trendingQuery } from '#data/directory/get-overview.ts';
import type { ToolSummary, TrendingPeriod } from '#data/tools/types.ts';
import { withSubject } from '#domain/site-settings.ts';
import { errorToast } from '#lib/toast.ts';
import { Shelf } from './shelf.tsx';
import { trendingBadges, trendingNote } from './trending-texts.ts';

const PERIODS = [
  ['week', 'This Week'],
  ['month', 'This Month'],
  ['all', 'All Time'],
] as const;

interface TrendingProps {
  thisWeek: ToolSummary[];
  period: TrendingPeriod;
  onChange: (period: TrendingPeriod) => void;
}

export function Trending({ thisWeek, period, onChange }: TrendingProps) {
  const site = useSite();
  const { data, error, refetch, isPending, isPlaceholderData } = useQuery({
    ...trendingQuery(period),
    enabled: period !== 'week',
    placeholderData: keepPreviousData,
  });

  useEffect(() => {
    if (error instanceof ApiError && error.status !== 0) {
      errorToast('Could not load trending tools', 'There was an issue fetching the most popular tools.');
    }
  }, [error]);

  if (thisWeek.length === 0 && period === 'week') return null;
  const failure = period !== 'week' && error;
  const isLoading = period !== 'week' && (isPending || isPlaceholderData);
  const tools = period === 'week' ? thisWeek : failure ? [] : (data ?? thisWeek);
  return (
    <Shelf
      title="Trending Now"
      note={failure ? '' : isLoading ? `Loading ${withSubject(site)}...` : trendingNote(tools, period)}
      tools={tools}
      badges={trendingBadges(tools)}
      isOutdated={isLoading}
      controls={<Segmented label="Trending period" options={PERIODS} value={period} onChange={onChange} />}
    >
      {failure && <LoadError title="Could not load trending tools" error={failure} retry={refetch} />}
    </Shelf>
  );
}
