import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { adminKey } from '#data/admin/keys.ts';
import { compareWithDirectory } from '#data/import/admin-imports.ts';
import { readInWorker } from './read-in-worker.ts';
import type { ReadRequest } from './reader-messages.ts';

async function preview(request: ReadRequest, signal: AbortSignal) {
  const { tools, ...file } = await readInWorker(request, signal);
  return { ...file, ...(await compareWithDirectory({ tools, mapping: file.mapping }, signal)) };
}

/** The file must not change while the calling component is mounted. */
export function usePreview(request: ReadRequest) {
  return useQuery({
    queryKey: adminKey('import-preview', useId(), request.encoding, request.mapping),
    queryFn: ({ signal }) => preview(request, signal),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
    structuralSharing: false,
    retry: false,
  });
}
