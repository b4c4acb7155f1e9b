export const BACKUP_FORMAT = 'toolatlas-backup';
/** Of the file's layout. The first release reads only 1, since it would pay no heed to `schemaVersion`. */
export const BACKUP_VERSION = 2;

export type Row = Record<string, unknown>;

export interface Backup {
  format: typeof BACKUP_FORMAT;
  version: number;
  /** Of the tables. Each upgrade step in the migrations raises it. */
  schemaVersion: number;
  createdAt: string;
  demo: boolean;
  sequences: Record<string, number>;
  tables: Record<string, Row[]>;
  /** The uploaded files in base64, by name. */
  pictures?: Record<string, string>;
}

export interface Reference {
  columns: string[];
  parent: string;
  parentColumns: string[];
  isOptional: boolean;
}

interface TableShape {
  name: string;
  columns: string[];
  unique: string[][];
  references: Reference[];
}

/** What the database says about itself. A table comes after those it refers to. */
export interface BackupPlan extends Pick<Backup, 'schemaVersion' | 'demo' | 'sequences'> {
  /** The version of the last upgrade step for each table that has one, under the name it had then. */
  lastSteps: Record<string, number>;
  tables: TableShape[];
  excluded: Record<string, string>;
}
