export const REPORT_REASONS = {
  broken_link: 'The link does not work',
  discontinued: 'The tool has shut down',
  wrong_details: 'Details or prices are wrong',
  unsafe: 'The site looks unsafe or misleading',
  duplicate: 'It is listed twice',
  other: 'Something else',
} as const;
export type ReportReason = keyof typeof REPORT_REASONS;

/** The database holds the same number. */
export const MAX_REPORT_NOTE = 500;
