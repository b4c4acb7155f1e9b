import { keepRows } from './keep-rows.ts';
import { startTestSite } from './site.ts';

async function startReusable(seed) {
  const site = await startTestSite({ seed });
  const { backend } = site;
  const putRowsBack = await keepRows(backend.database);

  // An edge function that a closed page called may still be about to write.
  const { handle } = backend;
  let answered = Promise.resolve();
  backend.handle = (request, address) => {
    const response = handle(request, address);
    answered = Promise.allSettled([answered, response]).then(() => {});
    return response;
  };
  return { site, reset: () => answered.then(putRowsBack) };
}

/** A worker's sites. One that is defined by its seed alone serves file after file, with its first rows put back. */
export function sitePool() {
  const bySeed = new Map();
  let current;

  async function shared(seed) {
    if (bySeed.has(seed)) await bySeed.get(seed).reset();
    else bySeed.set(seed, await startReusable(seed));
    return bySeed.get(seed).site;
  }

  async function release() {
    const { site, isOwn } = current ?? {};
    current = undefined;
    if (isOwn) await site.stop();
  }

  return {
    /** The same site for as long as the file and the options stay the same. */
    async siteFor(file, { seed = 'few', ...others }) {
      const key = JSON.stringify([file, seed, others]);
      if (current?.key !== key) {
        await release();
        const isOwn = Object.keys(others).length > 0;
        current = { key, isOwn, site: await (isOwn ? startTestSite({ seed, ...others }) : shared(seed)) };
      }
      return current.site;
    },
    async stop() {
      await release();
      for (const { site } of bySeed.values()) await site.stop();
    },
  };
}
