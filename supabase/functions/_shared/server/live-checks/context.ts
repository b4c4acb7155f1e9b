import type { Network } from '../net/network.ts';

export type ServiceKeys = { webRisk?: string; safeBrowsing?: string; urlhaus?: string };
export type LiveContext = {
  network: Network;
  keys: ServiceKeys;
  now: Date;
  timeoutMs?: number;
  isAffiliate?: boolean;
};

/** Web Risk is Safe Browsing for commercial sites, so with its key the other is not asked. */
export function keysFromEnv(env: Record<string, string | undefined>): ServiceKeys {
  const webRisk = env.GOOGLE_WEB_RISK_KEY?.trim();
  const google = webRisk ? { webRisk } : { safeBrowsing: env.GOOGLE_SAFE_BROWSING_KEY?.trim() };
  return { ...google, urlhaus: env.URLHAUS_AUTH_KEY?.trim() };
}
