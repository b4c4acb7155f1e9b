import { defineConfig } from 'vitest/config';
import { testsOnCron, testsOnPostgres } from './scripts/postgres.ts';

const files = (...suffixes: string[]) => suffixes.map((suffix) => `tests/**/*.${suffix}.test.ts`);

// A file's suffix says where it runs: `.api` on one database, which is a Postgres server if there is one.
const hasServer = testsOnPostgres();
const ON_PGLITE = hasServer ? files('embedded', 'both') : files('embedded', 'both', 'api');
const ON_SERVER = hasServer ? files('postgres', 'both', 'api') : [];

const YOUNG_HEAP = ['--min-semi-space-size=32', '--max-semi-space-size=32'];
/** For code that runs too briefly to repay most of V8's optimising. Later versions of Node lack the flag. */
const OPTIMISE_LATE = process.versions.node.startsWith('20.') ? ['--interrupt-budget=1500000'] : [];

export default defineConfig({
  test: {
    // Far beyond what any takes, so that only a hang fails and a busy machine does not.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    execArgv: YOUNG_HEAP,
    // A worker keeps its modules and its compiled Postgres from file to file; each file has a database of its own.
    isolate: false,
    silent: 'passed-only',
    env: { TOOLATLAS_OFFLINE: '1' },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          execArgv: [...YOUNG_HEAP, ...OPTIMISE_LATE],
          include: ['tests/**/*.test.ts'],
          exclude: files('api', 'both', 'embedded', 'postgres', 'cli'),
        },
      },
      { extends: true, test: { name: 'embedded', include: ON_PGLITE } },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: ON_SERVER,
          exclude: testsOnCron() ? [] : ['tests/health/schedule.postgres.test.ts'],
          globalSetup: 'tests/support/postgres/global-setup.ts',
          setupFiles: 'tests/support/postgres/setup.ts',
        },
      },
      { extends: true, test: { name: 'cli', include: files('cli'), testTimeout: 360_000 } },
      {
        extends: true,
        test: {
          name: 'routes',
          execArgv: [...YOUNG_HEAP, ...OPTIMISE_LATE],
          include: ['tests/**/*.test.tsx'],
          isolate: true,
          environment: 'jsdom',
          globalSetup: 'tests/support/routes/global-setup.ts',
          setupFiles: 'tests/support/routes/setup.ts',
        },
      },
    ],
  },
});
