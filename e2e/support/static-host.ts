import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../../build/settings.ts';
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { createSiteApp } from '../../cli/serve/site-app.ts';
import { claimPort } from '../../cli/serve/start-site.ts';

/** What a changed source does to a build: every script has a new name, and the old ones are gone. */
export function rebuild(folder, tag) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (name) => name.replace(/\.js$/, `-${tag}.js`);
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    let text = readFileSync(join(folder, file), 'utf8');
    for (const name of scripts) text = text.replaceAll(name, renamed(name));
    writeFileSync(join(folder, file), file === 'sw.js' ? text.replace('app-', `app-${tag}-`) : text);
  }
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
}

/** A second origin for a site's backend, which a test can deploy to and unplug. */
export async function startHost({ backend }) {
  const buildFolder = mkdtempSync(join(tmpdir(), 'toolatlas-build-'));
  cpSync(await ensureBuild(), buildFolder, { recursive: true });
  const site = {
    ...readSettings({ TOOLATLAS_OFFLINE: '1' }).site,
    publishableKey: backend.keys.publishableKey,
  };
  let app = createSiteApp({ buildFolder, site, backend });

  const port = await claimPort(0);
  let answering;
  const host = {
    url: port.url,
    isDown: false,
    /** As Cloudflare's free plan once the day's requests are used up: files are served, and pages are not. */
    isOverQuota: false,
    /** Holds every request, and gives a way to answer them. */
    fallSilent() {
      let answer;
      answering = new Promise((resolve) => (answer = resolve));
      return answer;
    },
    deploy(tag) {
      rebuild(buildFolder, tag);
      app = createSiteApp({ buildFolder, site, backend });
    },
    async stop() {
      await port.close();
      rmSync(buildFolder, { recursive: true });
    },
  };
  port.answerWith(async (request, env) => {
    await answering;
    const isPage = !/\.|\/v1\//.test(new URL(request.url).pathname);
    if (host.isOverQuota && isPage) return new Response('Rate limited', { status: 429 });
    if (!host.isDown) return app.fetch(request, env);
    env.incoming.socket.destroy();
    return new Response(null, { status: 502 });
  });
  return host;
}
