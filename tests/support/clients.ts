import { randomUUID } from 'node:crypto';
import { createClient } from '@supabase/supabase-js';
import WebSocket from 'ws';

export function supabaseClient(url, key, global = {}) {
  return createClient(url, key, {
    // The server shares this event loop, so after a long query it may close a kept socket just as that is reused.
    global: { ...global, headers: { connection: 'close', ...global.headers } },
    auth: { persistSession: false, autoRefreshToken: false },
    realtime: { transport: WebSocket },
  });
}

/** A `fetch` that hands its request straight to the backend, as if from `address`. A socket would double its cost. */
const directFetch = (backend, address) => (input, init) => {
  const request = new Request(input, init);
  if (typeof init?.body === 'string')
    request.headers.set('content-length', `${Buffer.byteLength(init.body)}`);
  return backend.handle(request, address);
};

/** The data of a reply. An error fails the test. */
export async function ok(call) {
  const { data, error } = await call;
  if (error) throw new Error(`${error.code}: ${error.message}`);
  return data;
}

/** Clients for each role, and builders of test data. `backend` is what `createBackend` returns. */
export function testKit(backend, url) {
  const { publishableKey, secretKey } = backend.keys;
  const fetch = directFetch(backend, '127.0.0.1');
  const client = (key = publishableKey, global = {}) => supabaseClient(url, key, { fetch, ...global });
  const service = client(secretKey);

  async function addTools(rows) {
    const tools = rows.map((row) => {
      const name = `tool-${randomUUID().slice(0, 8)}`;
      return { name, url: `https://${name}.example/`, description: 'A tool for tests.', ...row };
    });
    return ok(service.from('tools').insert(tools, { defaultToNull: false }).select());
  }

  return {
    url,
    backend,
    service,
    anon: client(),
    /** A new client. Like the others here, it opens no socket. */
    client,
    fetch,
    /** SQL as the database's owner. */
    sql: backend.database.query,
    /** An anonymous client that the backend sees at another address. */
    from: (address) => client(publishableKey, { fetch: directFetch(backend, address) }),
    async signUp(email = `${randomUUID()}@example.com`, password = 'a long password') {
      const user = client();
      await ok(user.auth.signUp({ email, password }));
      return user;
    },
    addTools,
    addTool: async (row = {}) => (await addTools([row]))[0],
    addCategory: (name, row = {}) =>
      ok(
        service
          .from('categories')
          .insert({ name, ...row })
          .select()
          .single(),
      ),
  };
}
