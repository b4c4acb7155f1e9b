/** The YAML between two `---` lines at the top of a page, from its first line on, and the text below it. */
export function splitFrontMatter(text: string): { matter: string; body: string } {
  const end = /^---\n[\w-]+:/.test(text) ? text.search(/\n---(?:\n|$)/) : -1;
  return end < 0
    ? { matter: '', body: text }
    : { matter: text.slice(0, end), body: text.slice(end + '\n---'.length) };
}
