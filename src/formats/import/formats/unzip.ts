import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { UserError } from '#domain/user-error.ts';
import { checkUnpackedSize } from '../limits.ts';
import type { Xml } from './xml.ts';

/** Deflate expands at most about a thousandfold, so one step stays far below the limit. */
const STEP_BYTES = 16 * 1024;

/** An archive's XML parts, by path. They stay bytes, in pieces, which keeps them off the heap. */
export function unzipXml(bytes: Uint8Array): Map<string, Xml> {
  const isXml = (name: string) => /\.(?:xml|rels)$/i.test(name);
  const parts = new Map<string, Xml>();
  let [declared, unpacked] = [0, 0];
  try {
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (isXml(name)) checkUnpackedSize((declared += originalSize));
        return false;
      },
    });
    // The declared sizes can lie, so the real ones are counted too.
    const archive = new Unzip((file) => {
      if (!isXml(file.name)) return;
      const chunks: Xml = [];
      parts.set(file.name.replaceAll('\\', '/'), chunks);
      file.ondata = (error, chunk) => {
        if (error) throw error;
        checkUnpackedSize((unpacked += chunk.length));
        chunks.push(chunk);
      };
      file.start();
    });
    archive.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError('The workbook is damaged or incomplete. Save or download it again.', {
      cause: error,
    });
  }
  return parts;
}
