export const FILE_MANIFEST = '/site-files.json';
export const INDEX_PAGE = '/index.html';
export const MAX_PATH_LENGTH = 500;

/** A `PAGE` is generated, so only its scripts count. `HTML` is any other page, and all of it counts. */
export type FileType = 'PAGE' | 'HTML' | 'SCRIPT' | 'STYLE' | 'IMAGE' | 'FONT' | 'SUSPICIOUS' | 'OTHER';

export interface SeenFile {
  path: string;
  /** Null if the file is absent. */
  hash: string | null;
  size?: number;
  type?: FileType;
  modified?: string;
  /** For a generated page, which has no baseline of its own. */
  expected?: string;
}

export interface BaselineFile {
  id: number;
  file_path: string;
  file_hash: string;
  file_size: number;
  file_type: FileType;
  last_modified: string;
  is_monitored: boolean;
}

export interface FileChange {
  id: number;
  file_path: string;
  change_type: 'ADDED' | 'MODIFIED' | 'DELETED';
  old_size: number | null;
  new_size: number | null;
  detected_at: string;
  file_type: FileType;
  risk_level: 'HIGH' | 'LOW';
}

/** What `admin_site_files` returns: the whole baseline, and the changes that nobody has reviewed. */
export interface SiteFiles {
  baseline: BaselineFile[];
  changes: FileChange[];
}

/** One batch of `scan-site-files`. */
export interface ScanStep {
  checked: number;
  unreadable: string[];
  /** Send it as `after` for the next batch. Null after the last. */
  next: string | null;
}

/** The pages of src/config, which a function cannot import; a test holds the two together. */
const GENERATED_PAGE =
  /^\/(index|app|404|about|submit-tool|contact|privacy-policy|terms|advertise|safety|all-tools\/\d+|tool\/\d+(-[^/.]+|\/alternatives)?|(category|tag|best)\/[^/.]+)\.html$/;
const GENERATED_TEXT =
  /^\/((sitemap(-\d+)?|feed)\.xml|(robots|llms)\.txt|offline-copy\.json|manifest\.webmanifest|favicon\.svg|\.sources)$/;

export const isGeneratedPage = (path: string) => GENERATED_PAGE.test(path);
/** These change with the catalogue or the settings, and no page runs them. */
export const isGeneratedText = (path: string) => GENERATED_TEXT.test(path);
/** A host reads these and does not serve them, so only a folder shows them. */
export const isHostSetting = (path: string) => /^\/(_headers|_redirects|vercel\.json|\.htaccess)$/.test(path);
