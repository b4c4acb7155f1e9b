import { fieldsOfHeader, isExactHeader } from '../columns/header-names.ts';
import { oneLine, plainText } from '../values/text.ts';
import { isWebLink, textOf, type Span } from './markdown-inline.ts';

export interface Entry {
  name: string;
  url: string;
  description: string;
}

const GENERIC_LINK =
  /^\P{L}*(?:visit(?: (?:web)?site)?|(?:official )?(?:web ?)?site|homepage|link|url|here|try(?: it)?(?: now| here)?|open|github|demo|官网|链接|访问)\P{L}*$/iu;
const ASIDE_LINK =
  /^\P{L}*(?:reviews?(?: on .*)?|announcement|paper|docs|github|source|demo|more info.*)?\P{L}*$/iu;
const LEADING_MARKS = /^[\s:：|,.)\]–—-]+/;
const NAME_END = /\s[-–—|]\s|:\s|：/;
const ADDRESS_LABEL = /^\P{L}*(?:(?:official )?web ?site|link|url|homepage|官网|网址|链接)\P{L}*$/iu;
const NAME_THEN_ADDRESS = /^[^!?:]{1,40}(?::| [-–—]) https?:\S+(?: [-–—] .*)?$/;
const EMOJI = /:\w+:|[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|\ufe0f|\u200d/gu;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** Link text that names no tool: "Visit", an emoji, or the address itself. */
const isGenericLink = ({ text }: Span): boolean =>
  !hasWords(text) || /^https?:/i.test(text) || GENERIC_LINK.test(text);

export const startsWithLink = (spans: Span[]): boolean => {
  const first = spans.find((span) => hasWords(span.text.replace(/^\[[ x]\]|:\w+:/gi, '')));
  return first?.url !== undefined;
};

/** Reads `[Name](address) - description`, and `Name - description [Visit](address)` in its many spellings. */
export function readEntry(spans: Span[]): Entry | null {
  const links = spans.filter((span) => span.url !== undefined);
  const link = links.find((span) => span.text.trim() !== '') ?? links.find(isWebLink);
  if (link?.url === undefined) return null;
  const position = spans.indexOf(link);
  const before = textOf(spans.slice(0, position)).replace(/^\[[ x]\]/i, '');
  const after = textOf(
    spans.slice(position + 1).filter((span) => span.url === undefined || !ASIDE_LINK.test(span.text)),
  );

  if (!isGenericLink(link) && !NAME_END.test(before) && !/\w\s*\($/.test(before)) {
    const description = startsWithLink(spans) ? after : before + link.text + after;
    return { name: link.text, url: link.url, description: tidy(description) };
  }
  const [name = ''] = before.split(NAME_END, 1);
  const middle = before.slice(name.length).replace(/(?:(?:web ?site|link|url):)?[\s(<[–—-]{0,5}$/i, '');
  return {
    name: name.replace(/[\s:(<[–—-]{1,5}$/, ''),
    url: link.url,
    description: tidy(`${middle} ${after.replace(LEADING_MARKS, '')}`),
  };
}

const tidy = (text: string) =>
  text
    .replace(/\[\]|\(\)/g, '')
    .replace(LEADING_MARKS, '')
    .replace(/(?:\s\.){1,5}\s*$/, '')
    .trim();

export const titleOf = (spans: Span[]): string =>
  oneLine(plainText(textOf(spans)).replace(EMOJI, '')).replace(/:$/, '');

/** "Website: …" or a lone "Visit": the address of a tool that is named above it. */
export function isAddressLine(spans: Span[]): boolean {
  const position = spans.findIndex(isWebLink);
  return (
    position >= 0 &&
    (ADDRESS_LABEL.test(textOf(spans.slice(0, position))) || GENERIC_LINK.test(textOf(spans)))
  );
}

/** Whether a line outside any list reads as an entry rather than as a sentence with a link in it. */
export function isEntryLine(spans: Span[]): boolean {
  if (!startsWithLink(spans)) return NAME_THEN_ADDRESS.test(textOf(spans).trim());
  return !/^ ?\p{Ll}/u.test(textOf(spans.slice(spans.findIndex(isWebLink) + 1)));
}

const FURTHER_LINK =
  /^\P{L}*(?:doc(?:s|umentation)|discord|slack|twitter|x|linkedin|youtube|blog|paper|github|repo(?:sitory)?|source(?: code)?|demo|pricing|web(?:site)?|homepage)\P{L}*$/iu;

/** A link to one more page of a tool, such as its documentation. */
export const isFurtherLink = (spans: Span[]): boolean => FURTHER_LINK.test(textOf(spans));

export const LINKS_PART = 'links';

/** The field that a heading or label such as "Category" introduces under a tool, if it is one. */
export function partNamed(title: string): string | undefined {
  if (
    /^(?:(?:useful |related )?links?|resources|references|socials?|see also|screenshots?|videos?)$/i.test(
      title,
    )
  )
    return LINKS_PART;
  if (!isExactHeader(title)) return undefined;
  const fields = [...fieldsOfHeader(title).keys()];
  if (fields.includes('name')) return undefined;
  return fields.includes('url') ? LINKS_PART : fields[0];
}
