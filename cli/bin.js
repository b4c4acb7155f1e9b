#!/usr/bin/env node
import { register as registerHooks } from 'node:module';
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
// The last hooks are asked first.
registerHooks('./package-hooks.js', import.meta.url);
await import('./main.ts');
