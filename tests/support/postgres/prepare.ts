// Run before the tests, so that the two runners do not each push the migrations.
import { testsOnPostgres } from '../../../scripts/postgres.ts';
import { pushedCluster } from './server.ts';

if (testsOnPostgres()) await pushedCluster();
