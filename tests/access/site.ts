import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { adminClient, ownerAuthClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { listRoutines } from './catalogue.ts';

const tokenOf = async (client) => (await client.auth.getSession()).data.session.access_token;
const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());

async function signInCallers(site) {
  const [admin, terminated, expired] = [
    await adminClient(site),
    await adminClient(site),
    await adminClient(site),
  ];
  await terminated.terminate();
  await site.sql('update admin_sessions set expires_at = now() where session_id = $1', [
    claimsOf(expired.tokens.access_token).session_id,
  ]);
  return {
    user: await tokenOf(await site.signUp()),
    ownerWithoutSession: await tokenOf(await ownerAuthClient(site)),
    terminatedAdmin: terminated.tokens.access_token,
    expiredAdmin: expired.tokens.access_token,
    admin: admin.tokens.access_token,
  };
}

/** Lite logs each statement that the database refuses, and Vitest would carry thousands of them between processes. */
function hideRefusals() {
  const { error } = console;
  return vi.spyOn(console, 'error').mockImplementation((...parts) => {
    if (!parts.some((part) => part?.severity === 'ERROR')) error(...parts);
  });
}

/** A backend that holds rows.sql, and a way to call it as each kind of caller. */
export async function startSite() {
  const site = await startBackend();
  const { keys, database } = site.backend;
  const tokens = await signInCallers(site);
  await database.exec(readFileSync(new URL('rows.sql', import.meta.url), 'utf8'));
  const routines = await listRoutines(site, 'public');
  const log = hideRefusals();
  let calls = 0;

  /** `body` is a value, or JSON text. Each call comes from an address of its own, so no rate limit hides a reply. */
  async function send(caller, method, path, body?, headers = {}) {
    const apikey = caller === 'secretKey' ? keys.secretKey : keys.publishableKey;
    const request = new Request(site.url + path, {
      method,
      headers: {
        apikey,
        authorization: `Bearer ${tokens[caller] ?? apikey}`,
        'content-type': 'application/json',
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const response = await site.backend.handle(request, `2001:db8:0:${(calls++).toString(16)}::1`);
    const text = await response.text();
    const data = text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : null;
    const isRefused = !response.ok || data?.ok === false;
    return {
      status: response.status,
      data,
      text,
      refusal: isRefused ? `${response.status} ${data?.code}` : undefined,
    };
  }

  /** Each REST request runs in full and is then rolled back, so that every caller meets the same rows. */
  function rollBackRequests() {
    const { connection } = database;
    const { withContext } = connection;
    connection.withContext = (context, work, options) =>
      withContext.call(connection, context, work, { ...options, forceRollback: true });
    return () => void (connection.withContext = withContext);
  }

  return {
    ...site,
    send,
    routines,
    parametersOf: (rpc) => routines.find(({ name }) => name === rpc.name).parameters,
    stop: () => site.stop().finally(() => log.mockRestore()),
    rollBackRequests,
    userIdOf: (caller) => tokens[caller] && claimsOf(tokens[caller]).sub,
  };
}
