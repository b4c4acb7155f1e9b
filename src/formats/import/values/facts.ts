import { cleanUrl } from '#domain/address/clean-url.ts';
import { isUploaded } from '#domain/pictures.ts';
import {
  COMPLIANCE_LABELS,
  PLATFORMS,
  TOOL_LIMITS,
  type Platform,
  type PricingModel,
} from '#domain/tool-fields.ts';
import { MAX_REPLACEMENTS } from '#domain/tool-file.ts';
import { excerpt } from '../skip.ts';
import type { AddNote } from '../types.ts';
import { addressIn } from './links.ts';

const YES =
  /^(?:y|yes|t|true|1|1\.0|on|x|checked|☑|ja|wahr|oui|vrai|s[ií]|sim|verdadero|да|是|有|✓|✔|✅|:(?:white|heavy)_check_mark:)\ufe0f?$/i;
const NO =
  /^(?:n|no|f|false|0|0\.0|off|unchecked|☐|nein|falsch|non|faux|não|falso|нет|否|无|✗|✘|✖|❌|:x:)\ufe0f?$/i;

const PRICING_WORDS: [PricingModel, RegExp][] = [
  ['freemium', /^freemium\b|^free ?(?:[/+&,]|and) ?(?:paid|premium)$|^free (?:tier|plan)$|^免费增值$/i],
  ['trial', /^(?:\d+[- ]days? )?(?:free[ _-]?)?trial\b|^免费试用$/i],
  ['free', /^(?:(?:100% |completely )?free|gratis|gratuit|kostenlos|免费|無料|무료)$/i],
  ['paid', /^paid\b|^(?:premium|subscription|付费|收费|有料|유료)$/i],
];

const PLATFORM_WORDS: Record<Platform, RegExp> = {
  web: /\b(?:web|webapp|website|online)\b|^browser$|网页/i,
  ios: /\b(?:ios|iphone|ipad|ipados)\b/i,
  android: /\bandroid\b|安卓/i,
  windows: /\b(?:windows|win)\b/i,
  macos: /\b(?:mac|macos|os ?x)\b/i,
  linux: /\b(?:linux|ubuntu)\b/i,
  extension: /\b(?:extensions?|add-?ons?|chrome|firefox)\b/i,
};

export function parseBoolean(text: string): boolean | null {
  if (YES.test(text)) return true;
  return NO.test(text) ? false : null;
}

export function parsePricingModel(text: string): PricingModel | null {
  return PRICING_WORDS.find(([, words]) => words.test(text))?.[0] ?? null;
}

export function parsePlatforms(labels: string[], addNote: AddNote): Platform[] {
  const platforms = labels.flatMap((label) => {
    const found = PLATFORMS.filter((platform) => PLATFORM_WORDS[platform].test(label));
    if (found.length === 0) addNote(`platforms: "${excerpt(label)}" was not understood and was left out.`);
    return found;
  });
  return [...new Set(platforms)];
}

/** Only a plain claim counts, and not "SOC 2 in progress". */
export function parseCompliance(labels: string[], addNote: AddNote) {
  const standards = Object.keys(COMPLIANCE_LABELS) as (keyof typeof COMPLIANCE_LABELS)[];
  const found = labels.flatMap((label) => {
    const name = label
      .toLowerCase()
      .replace(/[\s-]/g, '')
      .replace(/(?:type(?:i{1,2}|[12]))?(?:compliant|certified)?$/, '');
    const standard = standards.find((each) => each === name);
    if (!standard) addNote(`compliance: "${excerpt(label)}" was not understood and was left out.`);
    return standard ?? [];
  });
  return [...new Set(found)];
}

export function parseAddresses(cell: string): string[] | null {
  const cleaned = cell.split(/[,;]?\s+/).map((address) => cleanUrl(address));
  const urls = cleaned.flatMap((address) => (address.ok ? address.url : []));
  return urls.length === cleaned.length && urls.length <= MAX_REPLACEMENTS ? urls : null;
}

export function parseRating(text: string): number | null {
  const rating = Number(text.replace(',', '.'));
  return rating >= 1 && rating <= 5 ? Math.round(rating * 10) / 10 : null;
}

export function parseLogo(cell: string): string | null {
  if (isUploaded(cell)) return cell;
  if (/^\/logos\/[\w./-]+$/.test(cell) && !cell.includes('..') && cell.length <= TOOL_LIMITS.logo)
    return cell;
  // Airtable lists attachments as `a.png (address),b.png (address)`.
  const address = addressIn(cell.split(/(?<=\)),/, 1)[0] ?? '');
  const cleaned = cleanUrl(address);
  if (!cleaned.ok) return null;
  // An image service may need a parameter that would be tracking on a page.
  return /^https:\/\/[!-~]+$/.test(address) && address.length <= TOOL_LIMITS.logo ? address : cleaned.url;
}
