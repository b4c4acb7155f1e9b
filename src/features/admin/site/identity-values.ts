import * as v from 'valibot';
import { prose } from '#components/form/prose-schema.ts';
import { siteConfig } from '#config/site.ts';
import type { SiteChanges } from '#data/site/save-site.ts';
import { isUploaded } from '#domain/pictures.ts';
import { settingsOver, type SiteSettings } from '#domain/site-settings.ts';

/** `private.site_setting_fault` checks the same numbers. */
export const MAX_LINKS = 6;

const isHttps = (text: string) => /^https:\/\/[^\s/?#@]+([/?#]\S*)?$/.test(text);

export const IdentitySchema = v.object({
  name: prose('name', 60),
  subject: prose('subject', 30),
  headline: prose('headline', 80),
  tagline: prose('tagline', 120),
  description: v.pipe(
    prose('description', 300),
    v.transform((text) => text.replace(/\s+/g, ' ')),
  ),
  review_time: prose('review time', 40),
  contact_email: v.pipe(
    prose('address', 254),
    v.regex(/^([^\s@]+@[^\s@]+\.[^\s@]+)?$/, 'Enter an address such as hello@example.com.'),
  ),
  contact_details: prose('text', 300),
  links: v.array(
    v.object({
      label: prose('label', 40),
      url: v.pipe(prose('address', 300), v.check(isHttps, 'Enter an address that starts with https://.')),
    }),
  ),
  logo: v.pipe(
    v.string(),
    v.trim(),
    v.check(
      (path) => !path || isUploaded(path),
      'Upload the file itself, so that icons can be drawn from it.',
    ),
  ),
  share_image: v.pipe(
    prose('address', 2048),
    v.check(
      (path) => !path || isUploaded(path) || isHttps(path),
      'Upload a picture, or enter an https address.',
    ),
  ),
});

export type IdentityValues = v.InferOutput<typeof IdentitySchema>;

/** A site cannot do without these, or draws them itself, so an empty field means the default. */
const DEFAULT_IF_EMPTY = { name: '', headline: '', description: '', logo: '', share_image: '' };

export function toValues(saved: Partial<SiteSettings>): IdentityValues {
  const values = { ...settingsOver(siteConfig), ...DEFAULT_IF_EMPTY, ...saved };
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => name in IdentitySchema.entries),
  ) as IdentityValues;
}

/** Only what was edited, so that two people who edit different settings keep each other's. */
export function toChanges(values: IdentityValues, before: IdentityValues): SiteChanges {
  const blank = toValues({});
  const names = Object.keys(values) as (keyof IdentityValues)[];
  const differs = (name: keyof IdentityValues, other: IdentityValues) =>
    JSON.stringify(values[name]) !== JSON.stringify(other[name]);
  return Object.fromEntries(
    names
      .filter((name) => differs(name, before))
      .map((name) => [name, differs(name, blank) ? values[name] : null]),
  );
}
