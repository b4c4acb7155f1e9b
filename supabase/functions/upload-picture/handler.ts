import * as v from 'valibot';
import { PICTURE_FOLDER, PICTURE_LIMITS, PICTURE_TYPES } from '../_shared/domain/pictures.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { storePicture } from '../_shared/server/picture-store.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';
import { measurePicture } from './measure-picture.ts';

const NAME_BYTES = 16;
const MAX_BODY_BYTES = PICTURE_LIMITS.bytes * 2;

const Body = v.object({
  data: v.string(),
  /** The name under which a backup holds it. */
  restoreAs: v.optional(v.string()),
});

const refusal = (message: string) => new HttpError(422, 'invalid_picture', message);

function decode(base64: string) {
  try {
    return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  } catch {
    throw refusal('The picture must be sent in base64.');
  }
}

function checkPicture(bytes: Uint8Array) {
  if (bytes.length > PICTURE_LIMITS.bytes)
    throw refusal(`The picture is larger than ${PICTURE_LIMITS.bytes / 1024} kB.`);
  const picture = measurePicture(bytes);
  if (!picture) throw refusal('The file is not a whole PNG, JPEG or WebP picture.');
  if (Math.max(picture.width, picture.height) > PICTURE_LIMITS.side)
    throw refusal(`The picture is wider or taller than ${PICTURE_LIMITS.side} pixels.`);
  return picture;
}

async function hashOf(bytes: BufferSource) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, NAME_BYTES);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const { data, restoreAs } = await readJson(request, Body, MAX_BODY_BYTES);
    const bytes = decode(data);
    const { extension, width, height } = checkPicture(bytes);
    const name = `${await hashOf(bytes)}.${extension}`;
    if (restoreAs !== undefined && restoreAs !== name) throw refusal('The picture does not match its name.');

    // Noted first, so that housekeeping knows of every file that may exist.
    await dependencies.rpc('note_picture', {
      p_name: name,
      p_bytes: bytes.length,
      p_is_restored: restoreAs !== undefined,
    });
    await storePicture(dependencies.api, name, new Blob([bytes], { type: PICTURE_TYPES[extension] }));
    return { path: PICTURE_FOLDER + name, width, height };
  });
}
