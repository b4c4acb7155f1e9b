import { PICTURE_BUCKET, PICTURE_LIMITS, PICTURE_TYPES } from '../domain/pictures.ts';
import type { Api, Dependencies } from './dependencies.ts';
import { HttpError } from './http.ts';

/** A name never gets other content. */
const CACHE_CONTROL = 'max-age=31536000';

/** Storage says why it refuses in the body, mostly under status 400. */
async function callStorage(api: Api, method: string, path: string, body: Blob, headers = {}) {
  const response = await api.fetch(`${api.url}/storage/v1/${path}`, {
    method,
    headers: {
      apikey: api.secretKey,
      authorization: `Bearer ${api.secretKey}`,
      'content-type': body.type,
      ...headers,
    },
    body,
  });
  const text = await response.text();
  return { ok: response.ok, status: response.status, text, lacksBucket: /bucket not found/i.test(text) };
}

const asJson = (body: object) => new Blob([JSON.stringify(body)], { type: 'application/json' });

function failure({ status, text }: { status: number; text: string }) {
  console.error(`Storage answered ${status}: ${text}`);
  return new HttpError(
    502,
    'storage_failed',
    `Storage answered with status ${status}. The server's log has the cause.`,
  );
}

/** The first upload makes the bucket. It has no policies, so anyone can fetch a file by name and nothing more. */
export async function storePicture(api: Api, name: string, file: Blob) {
  const upload = () =>
    callStorage(api, 'POST', `object/${PICTURE_BUCKET}/${name}`, file, {
      'cache-control': CACHE_CONTROL,
      'x-upsert': 'true',
    });
  let reply = await upload();
  if (reply.lacksBucket) {
    const bucket = {
      id: PICTURE_BUCKET,
      name: PICTURE_BUCKET,
      public: true,
      file_size_limit: PICTURE_LIMITS.bytes,
      allowed_mime_types: Object.values(PICTURE_TYPES),
    };
    // Another upload may have made it meanwhile, so only the second try tells whether this failed.
    const made = await callStorage(api, 'POST', 'bucket', asJson(bucket));
    reply = await upload();
    if (reply.lacksBucket) throw failure(made);
  }
  if (!reply.ok) throw failure(reply);
}

/** One batch of housekeeping. Returns how many pictures it looked at. */
export async function clearUnusedPictures({ api, rpc }: Dependencies) {
  const { checked, unused } = await rpc<{ checked: number; unused: string[] }>('take_unused_pictures');
  if (unused.length > 0) {
    const reply = await callStorage(api, 'DELETE', `object/${PICTURE_BUCKET}`, asJson({ prefixes: unused }));
    if (!reply.ok && !reply.lacksBucket) throw failure(reply);
    await rpc('forget_pictures', { p_names: unused });
  }
  return checked;
}
