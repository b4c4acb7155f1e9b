import { Parser } from 'htmlparser2';
import { isWebUrl, parseUrl } from '../../domain/safety/normalize-url.ts';
import { bodyText } from '../net/body-text.ts';
import type { FetchSuccess } from '../net/guarded-fetch.ts';

export type FetchedPage = Pick<FetchSuccess, 'url' | 'status' | 'headers' | 'body'>;
type Attributes = Record<string, string | undefined>;
export type Element = { tag: string; attributes: Attributes; children: (Element | string)[] };

export type Page = {
  title: string;
  /** The first `h1`. */
  heading: string;
  /** The first words, shown or not, with the title and description. Stored fingerprints were made of these. */
  text: string;
  markup: string;
  language: string;
  refreshesTo?: URL;
  /** What relative addresses start from. */
  base: URL;
  /** The first content under each name or property, which is in lower case. */
  meta: Map<string, string>;
  links: Attributes[];
  /** Empty after a glance. */
  root: Element;
};

/** The parser's work for each tag grows with the depth of unclosed ones. A glance at the start tells if a page is alive. */
const REACH = { glance: { tags: 5000, depth: 200 }, whole: { tags: 30_000, depth: 300 } };
const MAX_TITLE = 120;
const MAX_TEXT = 20_000;
const UNSEEN = new Set(['script', 'style', 'noscript', 'template', 'svg']);
const PROMPT_REFRESH = /^\s*\d(?:\.\d+)?\s*[;,]\s*url\s*=\s*['"]?([^'"]+)/i;

/** The largest home pages seen have 2.2 MB, with the link to their prices at the end. */
export const MAX_PAGE_BYTES = 2.5 * 1024 * 1024;

// Postgres cannot store a NUL or half of a character.
const tidy = (text: string, most: number) =>
  text
    .replace(/\s+/g, ' ')
    .slice(0, most)
    .replace(/[\p{Cc}\p{Cs}]/gu, '')
    .trim();

export const isHtml = ({ headers }: FetchedPage) => /html/i.test(headers.get('content-type') ?? 'html');

/** Many pages name their encoding only in a meta tag. */
function decode({ body: whole, headers }: FetchedPage) {
  const body = whole.subarray(0, MAX_PAGE_BYTES);
  const text = bodyText({ body, headers });
  const charset = text.includes('\ufffd') && /charset=["']?([\w-]{1,40})/i.exec(text)?.[1];
  return charset ? bodyText({ body, headers: new Headers({ 'content-type': `;charset=${charset}` }) }) : text;
}

/** Anything but HTML reads as an empty page. */
export function parsePage(fetched: FetchedPage, reach: keyof typeof REACH): Page {
  const isWhole = reach === 'whole';
  // A glance goes by the header's encoding alone, as the stored fingerprints did.
  const markup = isHtml(fetched) ? (isWhole ? decode : bodyText)(fetched) : '';
  const root: Element = { tag: '', attributes: {}, children: [] };
  const open = [root];
  const meta = new Map<string, string>();
  const links: Attributes[] = [];
  let [title, heading, text] = ['', '', ''];
  let [inTitle, inHeading] = [false, false];
  let [tags, depth, unseenDepth] = [0, 0, 0];
  let refresh: string | undefined;
  let base: string | undefined;
  let language: string | undefined;

  function readMeta({ name, property, content = '', 'http-equiv': header }: Attributes) {
    if (name?.toLowerCase() === 'description') text += `${content} `;
    if (header?.toLowerCase() === 'refresh') refresh ??= PROMPT_REFRESH.exec(content)?.[1];
    for (const key of [property?.toLowerCase(), name?.toLowerCase()]) {
      if (key && content.trim() && !meta.has(key)) meta.set(key, content);
    }
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (++tags > REACH[reach].tags || ++depth > REACH[reach].depth) parser.pause();
      if (isWhole) {
        const element = { tag, attributes, children: [] };
        open.at(-1)?.children.push(element);
        open.push(element);
      }
      if (UNSEEN.has(tag)) unseenDepth++;
      text += ' ';
      inTitle = tag === 'title' && title === '';
      inHeading ||= tag === 'h1' && heading === '';
      if (inHeading) heading += ' ';
      if (unseenDepth > 0) return;
      if (tag === 'meta') readMeta(attributes);
      else if (tag === 'link') links.push(attributes);
      else if (tag === 'html') language ??= attributes.lang;
      else if (tag === 'base') base ??= attributes.href;
    },
    onclosetag(tag) {
      depth--;
      if (open.length > 1) open.pop();
      if (UNSEEN.has(tag)) unseenDepth--;
      inTitle = false;
      inHeading &&= tag !== 'h1';
    },
    ontext(part) {
      const children = open.at(-1)?.children;
      if (isWhole && children) {
        const last = children.at(-1);
        if (typeof last === 'string') children[children.length - 1] = last + part;
        else children.push(part);
      }
      if (unseenDepth > 0) return;
      if (inTitle) title += part;
      if (inHeading) heading += part;
      text += part;
    },
  });
  parser.write(markup);

  const url = new URL(fetched.url);
  const resolve = (address?: string) => {
    const target = address ? parseUrl(address, url) : null;
    return target && isWebUrl(target) ? target : undefined;
  };
  return {
    title: tidy(title, MAX_TITLE),
    heading: tidy(heading, MAX_TITLE),
    text: tidy(text, MAX_TEXT),
    markup,
    language: language ?? '',
    refreshesTo: resolve(refresh),
    base: resolve(base) ?? url,
    meta,
    links,
    root,
  };
}
