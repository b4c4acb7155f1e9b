// Written by `npm run schema`.
export const RELEASE = {
  "version": "0.1.0",
  "lastMigration": "20261226000900",
  "migrationCount": 113,
  "functions": [
    "admin-login",
    "check-health",
    "check-links",
    "fetch-metadata",
    "import-tools",
    "mcp",
    "read-sites",
    "record-visit",
    "run-jobs",
    "save-tool",
    "scan-site-files",
    "submit-tool",
    "upload-picture",
    "validate-url"
  ]
};
