// Run before the tests, so that their workers do not each make the build, the bundle and the databases.
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { bundledCommand } from './bundled-command.ts';
import { template } from './template.ts';

await Promise.all([ensureBuild(), bundledCommand(), template('empty').then(() => template('starter'))]);
