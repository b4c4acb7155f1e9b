/** Few enough to pass as a call's arguments. */
const PIECE_BYTES = 8192;

export async function toBase64(source: Blob | Response) {
  const bytes = new Uint8Array(await source.arrayBuffer());
  let letters = '';
  for (let from = 0; from < bytes.length; from += PIECE_BYTES) {
    letters += String.fromCharCode(...bytes.subarray(from, from + PIECE_BYTES));
  }
  return btoa(letters);
}
