import { Buffer } from 'node:buffer';
import process from 'node:process';
import { clearImmediate, setImmediate } from 'node:timers';

// Deno 2.1 gives these to npm packages only, and nodemailer is no longer one once it is bundled.
for (const [name, value] of Object.entries({ Buffer, process, setImmediate, clearImmediate })) {
  if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
}
