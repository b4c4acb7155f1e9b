import { site } from '#config/site.ts';

/** Where the browser gets a stored picture address from, or undefined if it must not ask for it. */
export function pictureSource(address: string | null | undefined) {
  if (address?.startsWith('/storage/v1/')) return site.supabaseUrl + address;
  const allowed = site.offline ? /^\/[^/\\\s]/ : /^(https:\/\/|\/[^/\\\s])/;
  return address && allowed.test(address) ? address : undefined;
}
