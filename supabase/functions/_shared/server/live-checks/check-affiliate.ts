import type { Dependencies } from '../dependencies.ts';
import { checkUrlLive } from './check-url-live.ts';
import { keysFromEnv } from './context.ts';

/** Its rules are milder than those of a tool's own address, so its result stays out of their cache. */
export const checkAffiliate = (url: string, { env, network }: Dependencies) =>
  checkUrlLive(url, { network, keys: keysFromEnv(env), isAffiliate: true });
