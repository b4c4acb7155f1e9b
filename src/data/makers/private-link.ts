import { isGone } from '../api-error.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Null for a secret that is malformed, unknown or ended. */
export async function openLink<Data>(secret: string, read: () => Promise<Data>) {
  if (!UUID.test(secret)) return null;
  try {
    return await read();
  } catch (error) {
    if (isGone(error)) return null;
    throw error;
  }
}
