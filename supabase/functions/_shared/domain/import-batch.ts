/** One request to `import-tools`: small enough for 2 s of CPU and an 8 s statement. */
export const IMPORT_BATCH = { tools: 250, updates: 100, bytes: 2 * 1024 * 1024 } as const;

/** What became of one tool of a batch. */
export type ImportOutcome =
  | { status: 'added' | 'updated' }
  | { status: 'duplicate' | 'skipped'; reason: string };

export const alreadyListed = (name: string) => `Already listed as ${name}.`;

export const unsafeAddress = ({ reason, details }: { reason: string; details: string[] }) =>
  [`${reason}.`, ...details].join(' ');
