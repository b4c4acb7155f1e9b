import { queryOptions } from '@tanstack/react-query';
import type { StoredSafety } from '#domain/safety/tool-check.ts';
import type { ToolValues } from '#domain/tool-fields.ts';
import { adminRpc, adminFunction } from '../admin/client.ts';
import { adminKey } from '../admin/keys.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { ApiError } from '../api-error.ts';

export interface StoredTool {
  draft: ToolValues;
  version: string;
  safety: StoredSafety;
}

export const getStoredTool = (id: number, signal?: AbortSignal) =>
  adminRpc<StoredTool>('admin_get_tool', { p_id: id }, signal);

export const storedToolQuery = (id: number) =>
  queryOptions({
    queryKey: adminKey('tool', id),
    queryFn: ({ signal }) => getStoredTool(id, signal),
    // The form must never open on an old copy.
    gcTime: 0,
  });

/** What the page does not say is empty. */
export interface PageMetadata {
  name: string;
  description: string;
  logo: string;
}

export const fetchMetadata = (url: string, signal: AbortSignal) =>
  adminFunction<PageMetadata>('fetch-metadata', { url }, { signal });

export interface SaveRequest {
  tool: ToolValues;
  id?: number;
  version?: string;
  submissionId?: number;
  markSafe: boolean;
  isRetry: boolean;
}

export const isConflict = (error: unknown) => error instanceof ApiError && error.code === 'conflict';

function report({ id, submissionId, tool }: SaveRequest) {
  if (id) return { title: 'Tool updated', description: `${tool.name} has been saved.` };
  const title = submissionId ? 'Submission Approved!' : 'Tool added';
  return { title, description: `${tool.name} has been added to the directory.` };
}

/** A conflict gets no toast: the form offers a choice. */
export const useSaveTool = () =>
  useAdminMutation({
    mutationFn: (request: SaveRequest) => adminFunction<{ id: number }>('save-tool', request),
    success: (_, request) => report(request),
    failure: (error, { id }) =>
      isConflict(error)
        ? undefined
        : { title: id ? 'Error updating tool' : 'Error adding tool', description: error.message },
  });
