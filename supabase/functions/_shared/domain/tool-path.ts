const WORDS = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
/** Up to 40 characters, so that in any script it fits a file's name. */
const SHORTENED = /.{0,39}[^-]/u;

/** `/tool/12-stable-diffusion`. A name with no letter or digit is left out. */
export function toolPath({ id, name }: { id: number; name: string }) {
  const slug = name.toLowerCase().match(WORDS)?.join('-').match(SHORTENED)?.[0];
  return encodeURI(`/tool/${id}${slug ? `-${slug}` : ''}`);
}

/** The id in `12` or `12-any-name`. The name picks nothing, so a renamed tool's old links hold. */
export function toolIdIn(segment: string) {
  const id = /^([1-9]\d{0,8})(-|$)/.exec(segment)?.[1];
  return id ? Number(id) : undefined;
}

/** The id in the address of a tool's own page. */
export const toolIdAt = (path: string) => toolIdIn(/^\/tool\/([^/]+)$/.exec(path)?.[1] ?? '');

/** A tool's page is one page, whatever its address calls it. */
export const withoutToolName = (path: string) => path.replace(/^(\/tool\/\d+)-[^/]*/, '$1');
