import { queryOptions, skipToken } from '@tanstack/react-query';
import { callFunction } from '../call-function.ts';

/** What a site says about itself. What it does not say is empty. */
export const siteDescriptionQuery = (url: string | undefined) =>
  queryOptions({
    queryKey: ['site-description', url],
    queryFn: url
      ? ({ signal }) =>
          callFunction<Record<'name' | 'description', string>>('describe-site', { url }, { signal })
      : skipToken,
    // A visitor may ask only a few times an hour.
    staleTime: Infinity,
    retry: false,
    refetchOnReconnect: false,
  });
