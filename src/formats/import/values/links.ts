import { cleanUrl } from '#domain/address/clean-url.ts';

const MARKDOWN_LINK =
  /!?\[((?:[^[\]]|\[[^[\]]*\])*)\]\(\s*(?:<([^<>]*)>|((?:[^\s()]|\([^\s()]*\))*))(?:\s+"[^"]*")?\s*\)/g;
const HYPERLINK_FORMULA = /^=?HYPERLINK\(\s*"([^"]*)"\s*(?:[,;]\s*"(.*)"\s*)?\)$/i;
const HTML_LINK = /<a\s[^<>]*?href=["']([^"'<>]*)["'][^<>]*>/i;
const ADDRESS_IN_TEXT = /https?:\/\/(?:(?![,;|]https?:)[^\s<>"，。；）])+/i;

/** How a cell with a hyperlink is written in a table. */
export function linkCell(text: string, address: string): string {
  if (text.trim() === address) return address;
  const label = /^(?:[^[\]]|\[[^[\]]*\])*$/.test(text)
    ? text
    : text.replaceAll('[', '(').replaceAll(']', ')');
  return `[${label}](${/[\s()]/.test(address) ? `<${address}>` : address})`;
}

export function withoutLinks(cell: string): string {
  const formula = HYPERLINK_FORMULA.exec(cell);
  if (formula) return formula[2]?.replaceAll('""', '"') ?? formula[1] ?? '';
  if (!cell.includes('](')) return cell;
  const unwrap = (text: string) =>
    text.replace(MARKDOWN_LINK, (link, label: string) => (link.startsWith('!') ? '' : label));
  // Twice, for a badge: an image inside a link.
  return unwrap(unwrap(cell));
}

function linkTarget(cell: string): string | undefined {
  const [markdown] = cell.includes('](') ? cell.matchAll(MARKDOWN_LINK) : [];
  return markdown?.[2] ?? markdown?.[3] ?? (HYPERLINK_FORMULA.exec(cell) ?? HTML_LINK.exec(cell))?.[1];
}

/** The first address in a cell, not yet cleaned; or the cell itself if it holds none. */
export function addressIn(cell: string): string {
  const text = cell.trim().replaceAll('&amp;', '&');
  const target = linkTarget(text);
  if (target !== undefined) return addressIn(target);
  const match = ADDRESS_IN_TEXT.exec(text);
  if (!match || match[0] === text) return text;
  // `view-source:https://…` and `site.example/go?to=https://…` are one address each.
  if (/^[a-z-]+:$|[/=]$/.test(text.slice(0, match.index))) return text;
  return match[0].replace(match[0].includes('(') ? /[.,;'\]]+$/ : /[.,;')\]*]+$/, '');
}

/** A hyperlink, or nothing but a full address. */
export function isLink(cell: string): boolean {
  const text = cell.trim();
  return /^<?(?:https?:\/\/|www\.)\S+$/i.test(linkTarget(text) ?? text);
}

/** Also true of a bare host and of text around an address. */
export const holdsAddress = (cell: string): boolean => cell.includes('.') && cleanUrl(addressIn(cell)).ok;

export const isImageAddress = (cell: string): boolean =>
  /[^/]\/[^?#/]+\.(?:png|jpe?g|gif|svg|webp|avif|ico)(?:$|[?#])/i.test(addressIn(cell));

/** A link and little else, unlike a sentence with a link in it. */
export function isLoneLink(cell: string): boolean {
  if (!isLink(cell)) return false;
  const around = cell.replace(MARKDOWN_LINK, '').replace(/<a\s[^<>]*>[^<>]*<\/a>/i, '');
  return around === cell || !/\p{L}/u.test(around);
}

const REPOSITORY =
  /^https?:\/\/(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org|gitee\.com|huggingface\.co(?:\/spaces|\/datasets)?)\/[\w.-]+\/([\w.-]+?)(?:\.git)?(?:$|[/?#])/i;

export const repositoryName = (url: string): string | undefined => REPOSITORY.exec(url)?.[1];
