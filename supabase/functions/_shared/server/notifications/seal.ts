import { Buffer } from 'node:buffer';

const NONCE_BYTES = 12;
const encode = (text: string) => new TextEncoder().encode(text);

async function keyFrom(secretKey: string) {
  const digest = await crypto.subtle.digest('SHA-256', encode(`notifications ${secretKey}`));
  return crypto.subtle.importKey('raw', digest, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

/** Encrypts under the project's secret key, so that neither the database nor any reply of its API holds the text. */
export async function seal(text: string, secretKey: string) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await keyFrom(secretKey), encode(text));
  return Buffer.concat([iv, new Uint8Array(sealed)]).toString('base64');
}

/** Undefined if it was sealed under another key. */
export async function unseal(sealed: string, secretKey: string) {
  const bytes = Uint8Array.from(atob(sealed), (character) => character.charCodeAt(0));
  const iv = bytes.slice(0, NONCE_BYTES);
  return crypto.subtle
    .decrypt({ name: 'AES-GCM', iv }, await keyFrom(secretKey), bytes.slice(NONCE_BYTES))
    .then(
      (plain) => new TextDecoder().decode(plain),
      () => undefined,
    );
}
