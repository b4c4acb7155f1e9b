import type { Element } from './parse-page.ts';

const MAX_CLASS = 1000;
const NOT_READ = new Set(
  'title script style noscript template svg iframe select textarea datalist video audio canvas del s strike'.split(
    ' ',
  ),
);
const HIDING_STYLE = /display: ?none|visibility: ?hidden|line-through/i;
const HIDING_CLASS = /(^| )(hidden|hide|d-none|is-hidden|u-hidden|w-condition-invisible|w-hidden)( |$)/;
const SHOWN_WHEN_WIDE = /(^| )((sm|md|lg|xl|2xl):|d-(sm|md|lg|xl)-)(block|flex|grid|inline|table|contents)/;
const STRUCK_CLASS =
  /(^|[ _-])(line-?through|strike(d|out|-?through)?|struck|crossed(-?out)?|(old|was|original|compare(-at)?|previous)[_-]*(price|amount)|(price|amount)[_-]*(old|was|original|before|del))($|[ _-])/i;
const RULE_REACH = 300;
const MAX_STRIKING_RULES = 200;

export const classOf = ({ attributes }: Element) => attributes.class?.slice(0, MAX_CLASS) ?? '';

/** The classes that the page's own style sheets strike out, wherever they stand. */
export function struckClasses(markup: string) {
  const classes = new Set<string>();
  let rules = 0;
  for (const { index } of markup.matchAll(/text-decoration(?:-line)?: ?line-through/g)) {
    if (++rules > MAX_STRIKING_RULES) break;
    const rule =
      markup
        .slice(Math.max(0, index - RULE_REACH), index)
        .split(/}|<style[^<>]*>/)
        .at(-1) ?? '';
    for (const selector of rule.slice(0, Math.max(0, rule.lastIndexOf('{'))).split(',')) {
      const name = /^\.([\w-]+)$/.exec(selector.trim())?.[1];
      if (name) classes.add(name);
    }
  }
  return classes;
}

export function isShown(element: Element, struck: Set<string>) {
  const { hidden, style = '', id = '' } = element.attributes;
  if (NOT_READ.has(element.tag)) return false;
  // These are hidden only until a script has run: a whole page, or a part that React streams in.
  if (/^(html|body|main)$/.test(element.tag) || /^S:\w+$/.test(id)) return true;
  if (hidden !== undefined || HIDING_STYLE.test(style)) return false;
  const names = classOf(element);
  if (STRUCK_CLASS.test(names) || names.split(' ').some((name) => struck.has(name))) return false;
  return !HIDING_CLASS.test(names) || SHOWN_WHEN_WIDE.test(names);
}
