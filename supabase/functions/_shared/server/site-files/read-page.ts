import { Parser } from 'htmlparser2';

const ADDRESS_ATTRIBUTES = new Set(['src', 'href', 'data', 'poster']);
/** Elements that run code, or decide where it comes from. */
const ACTIVE_ELEMENTS = /^(\w+:)?(script|iframe|frame|object|embed|base)$/;
const DATA_TYPE = /^application\/(ld\+)?json$/;
/** Browsers skip white space and control characters in a scheme. */
const isScriptAddress = (value: string) => /^javascript:/i.test(value.replace(/[\s\p{Cc}]/gu, ''));

/** What a page runs, the files it loads and the pages it links to, as written. */
export function readPage(html: string) {
  const page = {
    scripts: [] as string[],
    scriptSources: [] as string[],
    files: [] as string[],
    links: [] as string[],
  };
  let script: { tag: string; isData: boolean; text: string } | undefined;

  const parser = new Parser({
    onopentag(name, attributes) {
      const tag = JSON.stringify([name, attributes]);
      const entries = Object.entries(attributes);
      for (const [key, value] of entries) {
        if (ADDRESS_ATTRIBUTES.has(key)) (name === 'a' ? page.links : page.files).push(value);
      }
      if (name === 'script') {
        script = { tag, isData: DATA_TYPE.test(attributes.type ?? ''), text: '' };
        if (attributes.src) page.scriptSources.push(attributes.src);
        return;
      }
      // A description is only text, whatever it starts with.
      const hasCode = entries.some(
        ([key, value]) => key.startsWith('on') || (/(href|action)$/.test(key) && isScriptAddress(value)),
      );
      if (hasCode || ACTIVE_ELEMENTS.test(name) || 'http-equiv' in attributes) page.scripts.push(tag);
    },
    ontext(text) {
      if (script) script.text += text;
    },
    onclosetag(name) {
      if (name !== 'script' || !script) return;
      // Our data holds no "<". Markup inside it could make a browser end the element elsewhere.
      if (!script.isData || script.text.includes('<')) page.scripts.push(script.tag + script.text);
      script = undefined;
    },
  });
  parser.end(html);

  // Text is escaped, so one that the parser took for a comment or a title is hiding from it.
  const unparsed =
    (html.match(/<script/gi)?.length ?? 0) -
    (html.match(/<script type="application\/(ld\+)?json"/g)?.length ?? 0);
  if (unparsed > 0) page.scripts.push(`${unparsed} script tags`);
  return page;
}

const IMPORT = /(?:\b(?:from|import|importScripts)\s*\(?\s*["'`]|\burl\(\s*["']?)([./][^"'`)\s]+)/g;

/** The files that a script or a style sheet names outright. */
export const readImports = (source: string) =>
  [...source.matchAll(IMPORT)].map(([, address = '']) => address);
