import { build } from 'esbuild';
import type { IndexHtmlTransformContext, Plugin } from 'vite';
import type { SiteConfig } from '#config/site-config.ts';
import { FIRST_PAGES } from './chunks.ts';
import { withSiteConfig } from './html.ts';

const BUILT_SCRIPT =
  /\s*<script type="module" crossorigin[^>]*><\/script>|\s*<link rel="modulepreload"[^>]*>/g;
const BUILT_STYLES = /<link rel="stylesheet" crossorigin href="\/([^"]+)">/;

/** What src/app/inline/load-app.ts loads. */
function scripts({ bundle = {}, chunk: entry }: IndexHtmlTransformContext) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  function filesOf(source: string) {
    const page = chunks.find((chunk) => chunk.moduleIds.includes(source));
    const files = new Set(page ? [page.fileName] : []);
    for (const file of files) {
      for (const imported of chunks.find((chunk) => chunk.fileName === file)?.imports ?? [])
        files.add(imported);
    }
    return [...files].filter((file) => file !== entry?.fileName).map((file) => `/${file}`);
  }
  return {
    entry: entry && `/${entry.fileName}`,
    directory: filesOf(FIRST_PAGES.directory),
    tool: filesOf(FIRST_PAGES.tool),
  };
}

async function inlineScript(context: IndexHtmlTransformContext) {
  const { outputFiles } = await build({
    entryPoints: ['src/app/inline/main.ts'],
    define: { SCRIPTS: JSON.stringify(scripts(context)) },
    bundle: true,
    minify: true,
    write: false,
  });
  return `<script>${outputFiles[0]?.text.trim()}</script>`;
}

/** A linked sheet would keep the page blank for a second round trip. */
function withInlineStyles(html: string, { bundle = {}, chunk: entry }: IndexHtmlTransformContext) {
  return html.replace(BUILT_STYLES, (link, name: string) => {
    const sheet = bundle[name];
    if (sheet?.type !== 'asset') return link;
    // Or the lazy parts would ask for it.
    entry?.viteMetadata?.importedCss.delete(name);
    delete bundle[name];
    return `<style>${String(sheet.source).trim()}</style>`;
  });
}

/** Completes index.html with the site's settings, its styles and the script that starts the app. */
export function pagePlugin(site: () => Promise<SiteConfig>): Plugin {
  return {
    name: 'toolatlas:page',
    transformIndexHtml: {
      order: 'post',
      async handler(html, context) {
        const script = await inlineScript(context);
        const page = withInlineStyles(html.replace(BUILT_SCRIPT, ''), context);
        return withSiteConfig(
          page.replace('<!-- inline script -->', () => script),
          await site(),
        );
      },
    },
  };
}
