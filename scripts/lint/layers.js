// The import rules, as an oxlint plugin. They follow from a file's folder, so a new feature is guarded at once.
import { dirname, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const DOMAIN = 'supabase/functions/_shared/domain';

const CONFIG = ['src/config', DOMAIN];
const HELPERS = ['src/formats', 'src/lib', ...CONFIG];
const ENTITIES = ['src/entities', 'src/data', 'src/components', ...HELPERS];
const TOOLING = ['cli', 'build', 'supabase', 'src/data', 'src/prerender', ...HELPERS];

/** What each folder may import besides itself. The first match counts. */
const ALLOWED = [
  ['src/app', ['src/features', ...ENTITIES]],
  ['src/features/admin/*', ENTITIES],
  ['src/features/*', ENTITIES],
  ['src/entities', ENTITIES],
  ['src/prerender', ['src/app', 'src/features', ...ENTITIES]],
  ['src/data', HELPERS],
  ['src/components', HELPERS],
  ['src/formats', CONFIG],
  ['src/lib', CONFIG],
  ['src/config', CONFIG],
  [DOMAIN, []],
  ['supabase/functions/*', ['supabase/functions/_shared']],
  ['supabase/local', TOOLING],
  ['cli', TOOLING],
  ['build', TOOLING],
];

/** The clients and the makers of mutations. Other layers call the queries and hooks that are built on them. */
const DATA_ONLY = [
  'request',
  'rest-client',
  'call-function',
  'use-single-mutation',
  'admin/client',
  'admin/use-admin-mutation',
].map((name) => `src/data/${name}.ts`);

const isInside = (path, folder) => path === folder || path.startsWith(`${folder}/`);
const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, '/');

/** Why `file` may not import `specifier`, or undefined if it may. `file` is relative to the project. */
export function importFault(file, specifier) {
  if (specifier.startsWith('@supabase/') && isInside(file, 'src') && !isInside(file, 'src/data')) {
    return 'Only src/data talks to Supabase.';
  }
  if (/^react\b/.test(specifier) && isInside(file, 'src/formats')) return 'src/formats has no React.';
  if (!/^[.#]/.test(specifier)) return undefined;
  const target = specifier.startsWith('#')
    ? specifier.replace('#domain', DOMAIN).replace('#', 'src/')
    : fromRoot(resolve(ROOT, dirname(file), specifier));

  if (DATA_ONLY.includes(target) && isInside(file, 'src') && !isInside(file, 'src/data')) {
    return `Only src/data imports ${target}: write the query or the mutation there.`;
  }

  // What every subject is built on must not lead back to one.
  if (dirname(file) === 'src/data' && isInside(dirname(dirname(target)), 'src/data')) {
    return `${file} serves every subject, so it may not import ${target}.`;
  }

  for (const [pattern, allowed] of ALLOWED) {
    const own = new RegExp(`^${pattern.replace('*', '[^/]+')}(?=/)`).exec(file)?.[0];
    if (!own) continue;
    const isAllowed =
      target === 'package.json' || [own, ...allowed].some((folder) => isInside(target, folder));
    return isAllowed ? undefined : `${own} may not import ${target}.`;
  }
  return undefined;
}

const oneWay = {
  create(context) {
    function check({ source }) {
      const message =
        typeof source?.value === 'string' && importFault(fromRoot(context.filename), source.value);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { 'one-way': oneWay } };
