// An oxlint plugin: each file that draws a dialog has its turn in the accessibility test.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';

const SPEC = 'e2e/accessibility-dialogs.spec.ts';

const tested = {
  create: (context) => ({
    JSXOpeningElement(node) {
      if (!['Dialog', 'EditorDialog'].includes(node.name.name)) return;
      const key = basename(context.filename, '.tsx');
      // It only frames the dialogs that use it.
      if (key === 'editor-dialog') return;
      const spec = readFileSync(resolve(import.meta.dirname, '../..', SPEC), 'utf8');
      if (!new RegExp(`^ +'?${key}'?: \\[`, 'm').test(spec)) {
        context.report({ node, message: `Say in ${SPEC} how '${key}' opens, so that it is checked.` });
      }
    },
  }),
};

export default { meta: { name: 'dialogs' }, rules: { tested } };
