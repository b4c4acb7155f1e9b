// Run before the tests, so that their workers do not each make the build and the databases.
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { template } from './template.ts';

await Promise.all([ensureBuild(), template('empty').then(() => template('starter'))]);
