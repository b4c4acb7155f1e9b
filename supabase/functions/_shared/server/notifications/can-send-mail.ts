import type { Dependencies } from '../dependencies.ts';

/** Whether a mail server is set up, and this server may reach it. Only then may a page promise mail. */
export async function canSendMail({ env, rpc }: Dependencies) {
  if (env.TOOLATLAS_OFFLINE === '1') return false;
  const { mail } = await rpc<{ mail: { destination: object | null } }>('get_channels');
  return mail.destination !== null || Boolean(env.TOOLATLAS_SMTP_HOST?.trim());
}
