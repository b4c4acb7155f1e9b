import { fieldsOfHeader, isExactHeader } from '../columns/header-names.ts';
import { checkRowCount } from '../limits.ts';
import { holdsAddress, isImageAddress, isLink } from '../values/links.ts';
import { cellText, flatten, isScalar, propertiesOf, valuesOf, type Node } from './json-nodes.ts';

export interface JsonRecord {
  offset: number;
  section: string;
  entries: [header: string, cell: string][];
}

/** Keys that wrap a list without naming a category. */
const WRAPPER =
  /^(?:(?:ai[_ -]?)?tools?|items|children|data|apps|entries|results|records|list|sites|products|rows|categories|roots|nodes|edges|response|payload)$/i;

/** These name no category either, but a tool may have such a list of its own. */
const PLAIN_LIST =
  /^(?:links|websites|bookmarks|projects|software|services|resources|repos(?:itories)?|subcategories)$/;

/** Lists of addresses that belong to one tool. */
const OF_A_TOOL =
  /^(?:alternatives|related|similar|screenshots|socials?|sources|authors|maintainers|integrations)/i;

const isSiteLink = (node: Node) =>
  node.type === 'string' && isLink(cellText(node)) && !isImageAddress(cellText(node));

function hasOwnAddress(node: Node): boolean {
  return propertiesOf(node).some(
    ([key, value]) =>
      isSiteLink(value) ||
      (isScalar(value) && fieldsOfHeader(key).has('url') && holdsAddress(cellText(value))),
  );
}

/** Each level of a file asks about all the levels below it. */
const searched = new WeakMap<Node, boolean>();

function hasAddress(node: Node): boolean {
  if (isScalar(node)) return isSiteLink(node);
  if (valuesOf(node).every(isScalar)) return hasOwnAddress(node) || valuesOf(node).some(isSiteLink);
  const found = searched.get(node) ?? (hasOwnAddress(node) || valuesOf(node).some(hasAddress));
  searched.set(node, found);
  return found;
}

const isListOfTools = (node: Node) =>
  node.type === 'array' && valuesOf(node).some((item) => !isScalar(item) && hasAddress(item));

function labelOf(node: Node): string | undefined {
  const label = propertiesOf(node).find(
    ([key, value]) =>
      value.type === 'string' &&
      /^(?:name|title|label|category(?:_?name)?|section|group|taxonomy|term)$/i.test(key),
  );
  return label && cellText(label[1]);
}

/** Whether an object holds tools, rather than being one. A tool may list links or alternatives of its own. */
function isContainer(node: Node, inList: boolean): boolean {
  const properties = propertiesOf(node);
  if (properties.some(([key, value]) => WRAPPER.test(key) && isListOfTools(value))) return true;
  if (hasOwnAddress(node)) {
    if (!inList && properties.some(([key, value]) => isListOfTools(value) && !OF_A_TOOL.test(key)))
      return true;
    return !inList && properties.every(([key, value]) => isSiteLink(value) && !isExactHeader(key));
  }
  if (properties.some(([, value]) => isListOfTools(value))) return true;
  return !inList && hasAddress(node);
}

/** The tools in a JSON value, wherever they are: in an array, in a wrapper, or keyed by category or by name. */
export function findRecords(root: Node, inList: boolean): JsonRecord[] {
  const records: JsonRecord[] = [];

  const add = (node: Node, section: string, key: string) => {
    const entries: JsonRecord['entries'] = isScalar(node) ? [['url', cellText(node)]] : flatten(node);
    checkRowCount(
      records.push({ offset: node.offset, section, entries: key ? [...entries, ['key', key]] : entries }),
    );
  };

  const visit = (node: Node, section: string, key: string, listed: boolean) => {
    const named = key === '' || WRAPPER.test(key) || PLAIN_LIST.test(key) ? section : key;
    if (node.type === 'array') {
      for (const item of valuesOf(node)) visit(item, named, '', true);
    } else if (isScalar(node) || !isContainer(node, listed)) {
      add(node, section, key);
    } else {
      visitProperties(node, node === root && !inList ? section : (labelOf(node) ?? named));
    }
  };

  const visitProperties = (node: Node, section: string) => {
    const properties = propertiesOf(node);
    const hasLists = properties.some(([, value]) => isListOfTools(value));
    const onlyLinks = properties.every(([, value]) => isSiteLink(value));
    for (const [key, value] of properties) {
      if (isScalar(value) ? onlyLinks : holdsRows(key, value, hasLists)) visit(value, section, key, false);
    }
  };

  const isList = (value: Node) => value.type === 'array' && !valuesOf(value).every(isScalar);
  const list = hasAddress(root)
    ? root
    : (valuesOf(root).find(isList) ??
      (labelOf(root) ? root : valuesOf(root).find((value) => value.type === 'array')) ??
      root);
  visit(root.type === 'array' ? root : list, '', '', inList);
  return records;
}

/** Leaves out what describes the file, such as `meta` or a list of category names, but not a tool that lacks an address. */
function holdsRows(key: string, value: Node, besideLists: boolean): boolean {
  if (value.type === 'array')
    return (
      hasAddress(value) || (!WRAPPER.test(key) && valuesOf(value).some((item) => item.type === 'object'))
    );
  if (/^(?:_?meta(?:data)?|info|pagination|_?links|schema|author|license|source)$/i.test(key)) return false;
  return besideLists ? isContainer(value, false) : true;
}
