interface SiteLink {
  label: string;
  url: string;
}

/** What the admin's browser draws from the name, the logo and the colours, whenever one of them is saved. */
interface DrawnPictures {
  /** The logo, small and as a data address, so that the header costs no request. */
  mark?: string;
  icon_192?: string;
  icon_512?: string;
  /** To the edges, for systems that cut their own shape. */
  icon_square?: string;
  share_card?: string;
}

/** The rows of `site_settings`. */
export interface SiteSettings extends DrawnPictures {
  name: string;
  /** The word before "tools", such as "AI" or "legal". It may be empty. */
  subject: string;
  /** Words between asterisks take the accent colour. */
  headline: string;
  tagline: string;
  description: string;
  /** How soon a submission is reviewed. Empty promises nothing. */
  review_time: string;
  contact_email: string;
  contact_details: string;
  links: SiteLink[];
  logo?: string;
  share_image?: string;
}

export const DEFAULT_SITE_NAME = 'ToolAtlas';
export const DEFAULT_SUBJECT = 'AI';

/** Such as "legal tools". */
export const withSubject = ({ subject }: Pick<SiteSettings, 'subject'>, noun = 'tools') =>
  `${subject} ${noun}`.trim();

/** For a tool that is saved with no tags. In a directory of another subject they would be untrue. */
export const defaultTags = ({ subject }: Pick<SiteSettings, 'subject'>) =>
  subject === DEFAULT_SUBJECT ? ['ai', 'tool'] : [];

/** The environment's settings are the defaults of the owner's. */
export function settingsOver(
  given: { name?: string; contactEmail?: string; socialUrl?: string },
  saved: Partial<SiteSettings> = {},
): SiteSettings {
  const subject = saved.subject ?? DEFAULT_SUBJECT;
  const tool = withSubject({ subject }, 'tool');
  return {
    name: given.name || DEFAULT_SITE_NAME,
    subject,
    headline: `Find the *right* ${tool}`,
    tagline: 'Plain facts and real ratings. No account needed.',
    description: `Find the right ${tool}. Browse, search, rate and save tools without an account.`,
    review_time: '48-72 hours',
    contact_email: given.contactEmail ?? '',
    contact_details: '',
    links: given.socialUrl ? [{ label: '', url: given.socialUrl }] : [],
    ...saved,
  };
}
