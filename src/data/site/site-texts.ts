import { queryOptions } from '@tanstack/react-query';
import type { SiteTextName } from '#config/site-config.ts';
import { rpc } from '../rest-client.ts';

export interface StoredText {
  /** Null for the default. */
  body: string | null;
  updated_at: string | null;
}

/** The time is in the key, so an edit that the overview has told of is read at once. */
export const siteTextQuery = (name: SiteTextName, updatedAt?: string) =>
  queryOptions({
    queryKey: ['site-text', name, updatedAt],
    queryFn: ({ signal }) => rpc<StoredText>('get_site_text', { p_name: name }, { signal }),
  });
