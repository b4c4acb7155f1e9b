// Packages need no compiling, and tsx would take a second of each start to look through them.
import { readFileSync } from 'node:fs';

const PACKAGE_SCRIPT = /^file:.*\/node_modules\/.*\.m?js$/;

export function load(url, context, nextLoad) {
  if (context.format !== 'module' || !PACKAGE_SCRIPT.test(url)) return nextLoad(url, context);
  return { format: 'module', source: readFileSync(new URL(url)), shortCircuit: true };
}
