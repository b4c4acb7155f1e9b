import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { UserError } from '#domain/user-error.ts';
import type { Settings } from '../../build/settings.ts';
import type { Dependencies } from '../../supabase/functions/_shared/server/dependencies.ts';
import { startEmbedded, type EmbeddedOptions } from '../../supabase/local/embedded.ts';
import { createSiteApp } from './site-app.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 3000;

interface SiteOptions extends Pick<EmbeddedOptions, 'seed' | 'network'> {
  settings: Settings;
  /** Returns the folder of the built app. It is called once the port and the data folder are ours. */
  prepareBuild: () => Promise<string>;
  /** Tests put the backend on a Postgres server. */
  startBackend?: typeof startEmbedded;
  /** The last step before the embedded backend answers anyone. */
  beforeReady?: (dependencies: Dependencies) => Promise<void>;
}

/** Holds the port. Requests that arrive before `answerWith` is called wait for it. */
export async function claimPort(port: number) {
  let answerWith: (listener: RequestListener) => void = () => {};
  const ready = new Promise<RequestListener>((resolve) => (answerWith = resolve));
  const server = createServer(
    (request, response) => void ready.then((listener) => listener(request, response)),
  );
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
    throw new UserError(`Port ${port} ${cause}. Stop what is running there, or set PORT to another number.`);
  }

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    answerWith: (fetch: Parameters<typeof getRequestListener>[0]) =>
      answerWith(getRequestListener(fetch, { overrideGlobalObjects: false })),
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export async function startSite({
  settings,
  prepareBuild,
  startBackend = startEmbedded,
  beforeReady,
  ...options
}: SiteOptions) {
  const port = await claimPort(settings.port ?? DEFAULT_PORT);
  const { url } = port;
  let backend: Awaited<ReturnType<typeof startEmbedded>> | undefined;
  async function close() {
    await port.close();
    await backend?.close();
  }

  try {
    if (!settings.isHosted) {
      const env = { ...settings.env, TOOLATLAS_OWN_ORIGIN: url };
      backend = await startBackend({ ...options, url, dataFolder: settings.dataFolder, env });
    }
    const site = backend
      ? { ...settings.site, publishableKey: backend.keys.publishableKey, demo: backend.isDemo }
      : settings.site;
    const buildFolder = await prepareBuild();
    if (backend) await beforeReady?.(backend.dependencies);
    port.answerWith(createSiteApp({ buildFolder, site, backend, url }).fetch);
    backend?.announce();
    return { url, backend, close };
  } catch (error) {
    await close();
    throw error;
  }
}
