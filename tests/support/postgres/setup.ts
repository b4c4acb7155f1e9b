import { expect, inject } from 'vitest';
import { FEW_CONNECTIONS } from './databases.ts';

process.env.TOOLATLAS_TEST_POSTGRES = inject('postgresServer');
// The tests of races are among those that run on the server alone.
process.env.PGMAX = expect.getState().testPath.endsWith('.postgres.test.ts') ? '10' : FEW_CONNECTIONS;
