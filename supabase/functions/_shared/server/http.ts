import * as v from 'valibot';
import { RELEASE_HEADER, RELEASE_STAMP } from '../domain/health.ts';
import { corsHeaders } from './cors.ts';
import { isNestedTooDeeply, MAX_JSON_DEPTH } from './nesting.ts';

const MAX_JSON_BYTES = 32 * 1024;

export type Handler = (request: Request) => Promise<Response>;

/** Ends a request with `{ ok: false, code, message }`. The message is shown to people. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function json(body: unknown, status = 200) {
  return Response.json(body, { status, headers: { ...corsHeaders, 'cache-control': 'no-store' } });
}

export function errorResponse({ status, code, message }: HttpError) {
  return json({ ok: false, code, message }, status);
}

export async function readBytes(request: Pick<Request, 'headers' | 'body'>, maxBytes: number) {
  const tooLarge = () => new HttpError(413, 'too_large', `The request is larger than ${maxBytes / 1024} kB.`);
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  const chunks: BlobPart[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return size === 0 ? new Uint8Array() : new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export function refuseDeepNesting(body: Uint8Array) {
  if (isNestedTooDeeply(body)) {
    throw new HttpError(400, 'too_deep', `The request is nested more than ${MAX_JSON_DEPTH} deep.`);
  }
}

export async function readJson<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
  maxBytes = MAX_JSON_BYTES,
): Promise<v.InferOutput<Schema>> {
  const bytes = await readBytes(request, maxBytes);
  refuseDeepNesting(bytes);
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new HttpError(400, 'invalid_json', 'The request body must be JSON.');
  }
  return checked(schema, body);
}

/** The body as the schema reads it, or a 422 that names the first fault. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  body: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, body, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new HttpError(
    422,
    'invalid_input',
    `${v.getDotPath(issue) ?? 'body'}: ${issue.message.slice(0, 200)}`,
  );
}

/** Gives a function its preflight, its method check and its error replies. What it returns is sent as JSON. */
export function postHandler(respond: (request: Request) => Promise<unknown>): Handler {
  return async (request) => {
    if (request.method === 'OPTIONS') {
      return new Response(null, {
        status: 204,
        headers: { ...corsHeaders, [RELEASE_HEADER]: RELEASE_STAMP },
      });
    }
    try {
      if (request.method !== 'POST') throw new HttpError(405, 'method_not_allowed', 'Use POST.');
      const reply = await respond(request);
      return reply instanceof Response ? reply : json(reply);
    } catch (error) {
      if (error instanceof HttpError) return errorResponse(error);
      console.error(error);
      return errorResponse(new HttpError(500, 'internal', 'Something went wrong. Please try again later.'));
    }
  };
}
