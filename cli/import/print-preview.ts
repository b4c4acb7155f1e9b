import { markUnsafe } from '#formats/import/mark-unsafe.ts';
import { placeOf } from '#formats/import/skip.ts';
import { escapeLines, print } from '../terminal.ts';
import { readTools, type ReadOptions } from './read-tools.ts';

/** A tool that the safety rules will refuse stays in `tools`, which scripts count, and is named in `refused`. */
export async function printPreview(files: string[], options: ReadOptions) {
  const { tools, skipped, columns, notes } = await readTools(files, options);
  const refused = tools
    .map(markUnsafe)
    .flatMap((tool) =>
      tool.unsafe ? { ...placeOf(tool), name: tool.name, url: tool.url, reason: tool.unsafe } : [],
    );
  const values = tools.map(({ gaps: _gaps, stamp: _stamp, ...tool }) => tool);
  await print(
    `${escapeLines(JSON.stringify({ tools: values, skipped, refused, columns, notes }, null, 2))}\n`,
  );
}
