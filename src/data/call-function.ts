import { request } from './request.ts';

const TIMEOUT_MS = 45_000;

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
  accessToken?: string;
}

/** Posts to an edge function without loading supabase-js. */
export const callFunction = <Data>(
  name: string,
  body: object,
  { timeoutMs = TIMEOUT_MS, ...options }: CallOptions = {},
) => request<Data>(`/functions/v1/${name}`, { ...options, body, timeoutMs });
