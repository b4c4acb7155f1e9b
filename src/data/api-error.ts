const REFUSALS: Record<string, string> = {
  rate_limited: 'Too many requests. Please try again later.',
};

/** A failed call. Status 0 means that no reply came. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(status === 0 ? 'Network connection failed' : message || 'Something went wrong');
    this.status = status;
    this.code = code;
  }
}

/** Whether the same call might succeed later. */
export const isTransient = (error: unknown) =>
  !(error instanceof ApiError) || error.status === 0 || error.status >= 500;

/** Whether the site takes no changes for now, as during a restore. The message says why. */
export const isLocked = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status === 423;

/** Whether it would have replaced a version that the caller has not seen. */
export const isOutdated = (error: unknown) => error instanceof ApiError && error.status === 409;

/** A call that got no reply. `cause` starts with the name of the error that `fetch` threw. */
export const noReply = (cause: string) =>
  new ApiError(0, /^(Abort|Timeout)Error/.test(cause) ? 'timeout' : '', '');

interface Reply {
  data: unknown;
  error: { code?: string; message: string } | null;
  status: number;
}

/**
 * The data of a reply, or an `ApiError`: for a failure, and for a refusal sent as `{ ok: false, code }`.
 * RPCs return JSON, which the generated types cannot describe, so the caller names its shape.
 */
export async function unwrap<Data>(call: PromiseLike<Reply>): Promise<Data> {
  const { data, error, status } = await call;
  if (error && status === 0) throw noReply(error.message);
  // A server error with no code is a gateway's, and its message a page of HTML.
  if (error) throw new ApiError(status, error.code ?? '', error.code || status < 500 ? error.message : '');
  const { ok, code = '', message } = (data ?? {}) as { ok?: boolean; code?: string; message?: string };
  if (ok === false) throw new ApiError(status, code, message ?? REFUSALS[code] ?? '');
  return data as Data;
}

/** The same for a response and its parsed body. */
export function unwrapResponse<Data>({ ok, status }: Response, data: unknown) {
  const error = ok ? null : { message: '', ...(data as object | null) };
  return unwrap<Data>(Promise.resolve({ data, error, status }));
}

/** Outranks any data at hand, which may have come with a page drawn before the deletion. */
export const isGone = (error: unknown) => error instanceof ApiError && error.code === 'PT404';
