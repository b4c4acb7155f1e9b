import { unsafeAddress } from '#domain/import-batch.ts';
import { assessUrl } from '#domain/safety/assess-url.ts';
import { placeOf } from '#formats/import/skip.ts';
import { escapeLines, print } from '../terminal.ts';
import { readTools, type ReadOptions } from './read-tools.ts';

/** A tool that the safety rules will refuse stays in `tools`, which scripts count, and is named in `refused`. */
export async function printPreview(files: string[], options: ReadOptions) {
  const { tools, skipped, ...rest } = await readTools(files, options);
  const refused = tools.flatMap((tool) => {
    const safety = assessUrl(tool.url);
    return safety.isSafe
      ? []
      : { ...placeOf(tool), name: tool.name, url: tool.url, reason: unsafeAddress(safety) };
  });
  await print(`${escapeLines(JSON.stringify({ tools, skipped, refused, ...rest }, null, 2))}\n`);
}
