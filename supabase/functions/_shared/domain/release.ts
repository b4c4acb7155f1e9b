// Written by `npm run schema`.
export const RELEASE = {
  "version": "0.1.0",
  "lastMigration": "20261226001040",
  "migrationCount": 123,
  "functions": [
    "admin-login",
    "check-health",
    "check-links",
    "claim-listing",
    "describe-site",
    "fetch-metadata",
    "import-tools",
    "mcp",
    "notify",
    "read-sites",
    "record-visit",
    "run-jobs",
    "save-affiliate",
    "save-tool",
    "scan-site-files",
    "submit-tool",
    "suggest-correction",
    "upload-picture",
    "validate-url"
  ]
};
