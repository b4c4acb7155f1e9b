/** Why a listing cannot be claimed. */
export const CLAIM_OBSTACLES = {
  shared_host: 'This tool is on a host that many share, so no email address can show who makes it.',
  shared_mail: 'Many people have an email address at this tool’s domain, so one cannot show who makes it.',
  no_mail: 'This site cannot send mail, so it cannot check who you are.',
} as const;

export type ClaimTerms = { domain: string } | { obstacle: keyof typeof CLAIM_OBSTACLES };
