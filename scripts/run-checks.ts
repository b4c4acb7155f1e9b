// Usage: tsx scripts/run-checks.ts [--quick [SUBJECT...]]
import { NO_POSTGRES, testsOnCron, testsOnPostgres } from './postgres.ts';
import { duration, runCheck, type Check } from './run-check.ts';

const LINT = { name: 'Lint', command: 'oxlint --deny-warnings' };
const TYPES = { name: 'Types', command: 'tsc' };
const SERVER = { name: 'Postgres', command: 'tsx tests/support/postgres/prepare.ts' };
const subjects = process.argv.slice(2).filter((word) => word !== '--quick');
const QUICK_TESTS =
  subjects.map((subject) => `tests/${subject}/`).join(' ') || '--project unit --project routes';

/** The checks of a stage run side by side, so that each has the cores while another waits. */
const STAGES: Record<'quick' | 'all', Check[][]> = {
  quick: [[LINT, TYPES, { name: 'Vitest', command: `vitest run ${QUICK_TESTS}` }]],
  all: [
    [
      { name: 'Programs', command: 'tsx scripts/install-programs.ts', next: SERVER },
      { name: 'Set-up', command: 'tsx tests/support/prepare.ts' },
      { name: 'Format', command: 'oxfmt --check' },
      LINT,
      TYPES,
      { name: 'Dead code', command: 'knip --no-progress' },
    ],
    [
      { name: 'Vitest', command: 'vitest run' },
      { name: 'Playwright', command: 'playwright test' },
    ],
  ],
};

const isQuick = process.argv.includes('--quick');
const failed: string[] = [];

async function run(check: Check) {
  if (!(await runCheck(check))) failed.push(check.name);
  else if (check.next) await run(check.next);
}

for (const checks of STAGES[isQuick ? 'quick' : 'all']) {
  console.log(`\nRunning: ${checks.map(({ name }) => name).join(', ')}`);
  await Promise.all(checks.map(run));
}

if (isQuick) {
  console.log('\nLeft to `npm test`: format, dead code, the other Vitest files and the browser tests.');
} else if (!testsOnPostgres()) {
  console.log(
    `\nThe API and browser tests ran on PGlite alone, and *.postgres.test.ts was left out. ${NO_POSTGRES}`,
  );
} else if (!testsOnCron()) {
  console.log("\nThe schedule's tests were left out, because Postgres has no pg_cron.");
}
const verdict = failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'Every check that ran passed';
console.log(`\n${verdict} (${duration(performance.now())}).`);
process.exitCode = failed.length > 0 ? 1 : 0;
