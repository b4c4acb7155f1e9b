import { rmSync } from 'node:fs';
import tls from 'node:tls';
import { afterAll, beforeAll, beforeEach, onTestFinished, vi } from 'vitest';
import { checkNotifications } from '#data/health/check-notifications.ts';
import { makeAuthority } from '../../scripts/certificates.ts';
import { adminTokens, postFunction } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { MAIL_ACCOUNT, startMailServer } from '../support/mail-server.ts';
import { startStandIns } from '../support/stand-in-network.ts';
import { scratchFolder } from '../support/template.ts';

export const SMTP_HOST = 'smtp.law.example';
export const SITE_ENV = { TOOLATLAS_SITE_NAME: 'Counsel Kit', TOOLATLAS_SITE_URL: 'https://law.example' };
export const WEBHOOK = { url: 'https://a-secret-name.chat.example/a-secret-path', format: 'json' };
const CHOICES = { pace: 'at_once', digestHour: 8, mutedKinds: [] };

export let site, smtp, web, authority, folder, env;
let headers;

/** Gives the file a backend that is online, but whose connections all end on loopback. */
export function useNotifyingSite() {
  beforeAll(async () => {
    folder = scratchFolder();
    authority = makeAuthority(folder, 'authority');
    const { connect } = tls;
    // Node takes a further authority only as it starts. The name is still checked.
    vi.spyOn(tls, 'connect').mockImplementation((options) =>
      connect({ ...options, host: '127.0.0.1', ca: authority.own.cert }),
    );
    [smtp, web] = await Promise.all([startMailServer(authority.issue([SMTP_HOST])), startStandIns()]);
    site = await startBackend({ network: web.network, env: { ...SITE_ENV, TOOLATLAS_OFFLINE: '' } });
    // The tests say when a run is made.
    await site.sql("update private.jobs set not_before = 'infinity'");
    ({ env } = site.backend.dependencies);
    headers = { authorization: `Bearer ${(await adminTokens(site)).access_token}` };
  });
  beforeEach(async () => {
    await site.backend.database.exec(`
      truncate private.channels, private.rate_hits cascade; insert into private.channels values ('mail'), ('webhook')`);
    smtp.mails.length = 0;
    web.requests.length = 0;
  });
  afterAll(async () => {
    vi.restoreAllMocks();
    await Promise.all([site.stop(), smtp.close(), web.close()]);
    rmSync(folder, { recursive: true });
  });
}

/** Calls the function as the signed-in owner. */
export const notify = async (body) => (await postFunction(site, 'notify', body, { headers })).body;
export const send = async () => (await notify({ action: 'send' })).sent;

export function saveMail({ server = {}, ...change } = {}) {
  const whole = server && {
    host: SMTP_HOST,
    port: smtp.port,
    from: 'news@law.example',
    ...MAIL_ACCOUNT,
    ...server,
  };
  return notify({
    action: 'save',
    change: { channel: 'mail', ...CHOICES, recipient: null, server: whole, ...change },
  });
}

export const saveWebhook = (target, change = {}) =>
  notify({ action: 'save', change: { channel: 'webhook', ...CHOICES, target, ...change } });

export const queue = async (to, kind = 'test') =>
  (await site.sql("select private.queue_mail($1, $2, '{}') as is_queued", [to, kind]))[0].is_queued;

export const tell = (summary, kind = 'message', detail = '') =>
  site.sql('select private.notify_owner($1, $2, $3)', [kind, summary, detail]);

export const outbox = async () => (await site.service.rpc('admin_list_outbox')).data.entries;
export const makeDue = () => site.sql('update private.outbox set due_at = now()');
export const hasWork = async () => (await site.sql("select private.has_work('notifications') as has"))[0].has;
export const rpc = (name, args) => ok(site.service.rpc(name, args));
export const doctor = async () =>
  checkNotifications(await notify({ action: 'check' }), await rpc('admin_list_outbox'));

export function setEnv(values) {
  Object.assign(env, values);
  onTestFinished(() => Object.keys(values).forEach((name) => delete env[name]));
}
