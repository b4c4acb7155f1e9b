import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ChangeEvent, useState } from 'react';
import { MAX_SEARCH_LENGTH, SEARCH_DEBOUNCE_MS } from '#config/limits.ts';
import { listToolsQuery } from '#data/tools/list-tools.ts';
import type { ListRequest } from '#data/tools/types.ts';
import { useDebounced } from '#lib/use-debounced.ts';
import { cleanSearch, parseView, toListRequest } from '../directory/view.ts';

interface PickerOptions {
  /** Tools that are not offered. */
  except: (number | undefined)[];
  shown: number;
  /** What to offer while nothing is typed, if anything. */
  suggestions?: ListRequest;
}

/** Finds listed tools to choose from, best match first. `input` is for the search box. */
export function useToolPicker({ except, shown, suggestions }: PickerOptions) {
  const [text, setText] = useState('');
  const search = useDebounced(cleanSearch(text), SEARCH_DEBOUNCE_MS);
  const query = useQuery({
    ...listToolsQuery((!search && suggestions) || toListRequest(parseView({ search }), [])),
    enabled: Boolean(search || suggestions),
    placeholderData: keepPreviousData,
  });
  return {
    query,
    search,
    offered: query.data?.tools.filter(({ id }) => !except.includes(id)).slice(0, shown),
    setText,
    input: {
      type: 'search',
      maxLength: MAX_SEARCH_LENGTH,
      value: text,
      onChange: (event: ChangeEvent<HTMLInputElement>) => setText(event.target.value),
    },
  };
}
