import { loadDrawer } from '../../build/prerender/load-drawer.ts';
import { ensureBuild } from '../../cli/serve/ensure-build.ts';

let built;

/** The production build's. */
export const drawer = () => (built ??= ensureBuild().then(loadDrawer));
