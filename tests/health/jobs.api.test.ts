import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { JOB_NAMES } from '../../supabase/functions/_shared/domain/jobs.ts';
import { runJobs } from '../../supabase/functions/run-jobs/run-jobs.ts';
import { startJobTimer } from '../../supabase/local/job-timer.ts';
import { ok } from '../support/clients.ts';
import { codedError } from '../support/stand-in-network.ts';
import { admin, kit, manyTools, network, useLinks, web } from '../upkeep/links.ts';

useLinks();
beforeEach(() =>
  kit.backend.database.exec(`
    delete from private.jobs; insert into private.jobs (name) select unnest('{${JOB_NAMES.join()}}'::text[]);
    update private.jobs set not_before = now() + interval '1 year' where name = 'sites';
    delete from private.rate_hits; delete from private.settings where name = 'restoring_backup'`),
);

const withEnv = (env = {}) => ({ ...kit.backend.dependencies, env });
const run = (options?) => runJobs(withEnv(), options);
const isDue = async () => (await kit.sql('select private.tick() as due'))[0].due;
const job = async (name) => (await ok(admin.rpc('admin_list_jobs'))).jobs.find((each) => each.name === name);
const checked = async () => (await kit.sql('select from link_checks where checked_at is not null')).length;
const minutesToWait = async (name) =>
  Math.round((Date.parse((await job(name)).notBefore) - Date.now()) / 60_000);
const minutesPass = (minutes) =>
  kit.sql(
    'update private.jobs set not_before = not_before - $1::interval, running_until = running_until - $1::interval',
    [`${minutes} minutes`],
  );
const addOldCounts = (count) =>
  kit.sql(
    `insert into private.rate_hits select 'count', n, '2020-01-01' from generate_series(1, ${count}) n`,
  );

async function runNow(name) {
  const { data, error, response } = await admin.functions.invoke('run-jobs', { body: { job: name } });
  return error ? `${response.status} ${(await response.json()).code}` : data.runs;
}

it('checks ten links a tick until none is due, and then nothing is', async () => {
  expect(await isDue()).toBe(false);
  await manyTools(13);
  expect([await isDue(), (await job('links')).state]).toEqual([true, 'waiting']);

  expect(await run()).toEqual([{ name: 'links', done: 10 }]);
  expect(await isDue()).toBe(true);
  expect(await run()).toEqual([{ name: 'links', done: 3 }]);
  expect(await kit.sql("select from tools where safety_verdict = 'verified'")).toHaveLength(13);
  expect(await job('links')).toMatchObject({ state: 'idle', done: 3, failures: 0 });

  await minutesPass(60);
  expect([await isDue(), await run()]).toEqual([false, []]);
});

it('lets the jobs that visit sites take turns, since each needs most of a call', async () => {
  await manyTools(13);
  await kit.sql("update private.jobs set not_before = now() where name = 'sites'");
  const runs = [await run(), await run(), await run()];
  expect(runs.map((each) => each.map(({ name }) => name))).toEqual([['links'], ['sites'], ['links']]);
});

it('gathers work that trickles in, unless the owner asks for a run', async () => {
  await manyTools(1);
  await run();
  await kit.sql('update link_checks set due_at = now()');
  expect([await isDue(), await minutesToWait('links')]).toEqual([false, 10]);
  expect(await runNow('links')).toEqual([{ name: 'links', done: 1 }]);
  expect(await runNow('nothing')).toBe('422 invalid_input');
});

it('keeps house in batches, and starts none after its time is up', async () => {
  await manyTools(1);
  await addOldCounts(3500);
  expect(await run({ timeBoxMs: 0 })).toEqual([{ name: 'housekeeping', done: 1000 }]);
  expect(await run(), 'the job that was passed over goes first').toEqual([
    { name: 'links', done: 1 },
    { name: 'housekeeping', done: 2500 },
  ]);
});

it('never runs a job twice at once', async () => {
  await manyTools(12);
  const claims = await Promise.all(
    Array.from({ length: 8 }, () => ok(kit.service.rpc('claim_job', { p_names: ['links'] }))),
  );
  expect(claims.filter(Boolean)).toHaveLength(1);
  expect([await run(), await runNow('links'), (await job('links')).state]).toEqual([
    [],
    '409 running',
    'running',
  ]);
  expect(await checked()).toBe(0);
});

it('goes on after a crash, with other links first, and ignores the lost run if it ends after all', async () => {
  await manyTools(12);
  const lost = await ok(kit.service.rpc('claim_job', { p_names: ['links'] }));
  const taken = await ok(kit.service.rpc('take_due_links', { p_limit: 10 }));
  await minutesPass(400 / 60);
  expect(await runNow('links'), 'as long as a function may live').toBe('409 running');
  await minutesPass(20 / 60);
  expect(await job('links')).toMatchObject({
    state: 'failing',
    failures: 1,
    note: expect.stringContaining('stopped'),
  });
  expect(await isDue()).toBe(false);

  await minutesPass(1);
  expect(await run()).toEqual([{ name: 'links', done: 2 }]);
  await ok(kit.service.rpc('finish_job', { p_run_id: lost.runId, p_done: 0, p_error: 'Too late.' }));
  expect(await job('links')).toMatchObject({ state: 'idle', failures: 0, note: null });

  const dueAgain = await kit.sql(
    "select distinct due_at from link_checks where tool_id = any ($1) and due_at - now() between '59 min' and '2 h'",
    [taken],
  );
  expect(dueAgain, 'each at its own time').toHaveLength(10);
});

it('waits twice as long after each failure, up to an hour, while the other jobs go on', async () => {
  await manyTools(1);
  Object.assign(network, { resolver: () => Promise.reject(codedError('EAI_AGAIN')) });
  const waits = [];
  for (let attempt = 0; attempt < 8; attempt++) {
    await kit.sql('update link_checks set due_at = now()');
    await minutesPass(60);
    await run();
    waits.push(await minutesToWait('links'));
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
  expect(await job('links')).toMatchObject({
    state: 'failing',
    failures: 8,
    note: expect.stringContaining('internet'),
  });
  await addOldCounts(1);
  expect(await run()).toEqual([{ name: 'housekeeping', done: 1 }]);

  Object.assign(network, web.network);
  await kit.sql('update link_checks set due_at = now()');
  await minutesPass(60);
  await run();
  expect([await checked(), (await job('links')).failures]).toEqual([1, 0]);
});

it("keeps an unexpected error's text in the log", async () => {
  await addOldCounts(1);
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const { rpc } = kit.backend.dependencies;
  const failing = (name, args) =>
    name === 'keep_house' ? Promise.reject(new Error('a secret')) : rpc(name, args);
  await runJobs({ ...withEnv(), rpc: failing });
  expect((await job('housekeeping')).note).toBe("It failed unexpectedly. The server's log has the cause.");
  expect(log).toHaveBeenCalledWith(new Error('a secret'));
});

it.each([{ TOOLATLAS_OFFLINE: '1' }, { TOOLATLAS_RESCAN: '0' }])('visits no link with %o', async (env) => {
  await manyTools(1);
  await runJobs(withEnv(env));
  expect(await kit.sql('select from link_checks')).toEqual([]);
  expect([(await job('links')).state, await isDue()]).toEqual(['off', false]);
});

it('rests while a backup is being restored', async () => {
  await manyTools(1);
  await kit.sql("select private.put_setting('restoring_backup', 'a backup')");
  expect([await isDue(), await run()]).toEqual([false, []]);
});

/** A backend that is cut off when the test ends: the driver never closes if a stopped timer's tick is still at work. */
function backendForTimer() {
  const calls = [];
  let isOver = false;
  const tracked =
    (call) =>
    (...args) => {
      if (isOver) return Promise.reject(new Error('The test is over.'));
      calls.push(call(...args));
      return calls.at(-1);
    };
  onTestFinished(async () => {
    isOver = true;
    await Promise.allSettled(calls);
  });
  const { database, dependencies } = kit.backend;
  return {
    database: { ...database, query: tracked(database.query) },
    dependencies: { ...withEnv(), rpc: tracked(dependencies.rpc) },
  };
}

it("the embedded backend's timer runs the same jobs, and links only after a while", async () => {
  await manyTools(12);
  await addOldCounts(1);
  const backend = backendForTimer();
  const stop = await startJobTimer(backend, { everyMs: 20, visitsAfterMs: 60_000 });
  await expect.poll(async () => (await job('housekeeping')).done, { timeout: 20_000 }).toBe(1);
  stop();
  expect(await checked()).toBe(0);

  onTestFinished(await startJobTimer(backend, { everyMs: 20, visitsAfterMs: 0 }));
  await expect.poll(async () => (await job('links')).done, { timeout: 20_000 }).toBe(2);
  expect(await checked()).toBe(12);
});
