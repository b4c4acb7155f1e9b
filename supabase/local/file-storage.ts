import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type App, getStorageSchemaSql, setExperimental } from '@supabase/lite';
import { isPictureName, PICTURE_BUCKET, PICTURE_FOLDER, PICTURE_TYPES } from '#domain/pictures.ts';
import { HttpError } from '../functions/_shared/server/http.ts';
import type { Database } from './database.ts';

type Adapter = NonNullable<App['_storageAdapter']>;

const INERT = {
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; sandbox",
};

function metadataOf(name: string, size: number) {
  const extension = name.split('.').at(-1) as keyof typeof PICTURE_TYPES;
  const cacheControl = 'public, max-age=31536000, immutable';
  return { size, contentLength: size, mimetype: PICTURE_TYPES[extension], eTag: `"${name}"`, cacheControl };
}

/** Keeps the pictures in a folder. Lite has such an adapter, but does not export it. */
function folderAdapter(folder: string): Adapter {
  function fileOf(bucket: string, name: string) {
    if (bucket !== PICTURE_BUCKET || !isPictureName(name)) throw new Error('Only pictures are stored here.');
    return join(folder, bucket, name);
  }
  const read = (bucket: string, name: string) => readFile(fileOf(bucket, name)).catch(() => undefined);
  const remove = (bucket: string, name: string) => rm(fileOf(bucket, name), { force: true });
  const unsupported = () => Promise.reject(new Error('The embedded backend does not copy or sign files.'));

  return {
    driver: null,
    async uploadObject(bucket, name, _version, body) {
      const file = fileOf(bucket, name);
      const bytes = await new Response(body as BodyInit).arrayBuffer();
      const draft = `${file}.${crypto.randomUUID()}`;
      await mkdir(dirname(file), { recursive: true });
      await writeFile(draft, new Uint8Array(bytes), { flush: true });
      await rename(draft, file);
      return metadataOf(name, bytes.byteLength);
    },
    async getObject(bucket, name) {
      const body = await read(bucket, name);
      return { body, httpStatusCode: body ? 200 : 404, metadata: metadataOf(name, body?.length ?? 0) };
    },
    headObject: async (bucket, name) => metadataOf(name, (await read(bucket, name))?.length ?? 0),
    deleteObject: remove,
    deleteObjects: async (bucket, names) =>
      void (await Promise.all(names.map((name) => remove(bucket, name)))),
    copyObject: unsupported,
    privateAssetUrl: unsupported,
  };
}

/** Lite makes Storage's tables only in a new database. */
export async function startStorage(app: App, database: Database, folder: string) {
  if ((await database.query("select from pg_namespace where nspname = 'storage'")).length === 0) {
    await database.transaction(async ({ exec }) => {
      await exec(getStorageSchemaSql());
      await exec(
        'grant usage on schema storage to service_role; grant all on all tables in schema storage to service_role',
      );
    });
  }
  setExperimental('storage', true);
  Object.assign(app, { _storageAdapter: folderAdapter(folder) });
}

/** Lite's Storage is experimental, so without the secret key it only hands out pictures. */
export async function answerStorage(request: Request, secretKey: string, ask: () => Promise<Response>) {
  const isRead =
    /^(GET|HEAD)$/.test(request.method) && new URL(request.url).pathname.startsWith(PICTURE_FOLDER);
  if (!isRead && request.headers.get('apikey') !== secretKey)
    throw new HttpError(403, 'forbidden', 'Pictures are uploaded through the function upload-picture.');
  const response = await ask();
  for (const [name, value] of Object.entries(INERT)) response.headers.set(name, value);
  return response;
}
