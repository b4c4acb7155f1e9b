import type { Dependencies } from '../dependencies.ts';
import { readChannels } from './read-channels.ts';

/** Whether a mail server is set up, and this server may reach it. Only then may a page promise mail. */
export async function canSendMail(dependencies: Dependencies) {
  if (dependencies.env.TOOLATLAS_OFFLINE === '1') return false;
  return (await readChannels(dependencies)).mailServer !== undefined;
}
