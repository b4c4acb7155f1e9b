import { PageSection, StaticHeading } from '#components/static-page.tsx';
import { SiteContext } from '#components/use-site.ts';
import { Wordmark } from '#components/wordmark.tsx';
import { paths } from '#config/paths.ts';
import { resolveSite, type SiteConfig } from '#config/site-config.ts';
import { HomeLinks } from '#features/shell/home-links.tsx';
import type { ToolIndex } from './types.ts';

/** The app pages its lists with buttons. This gives every tool a plain link, on any host. */
export function ToolIndexPage({ config, info, tools, links }: ToolIndex & { config: SiteConfig }) {
  return (
    <SiteContext value={resolveSite(config)}>
      <header className="page flex h-14 items-center">
        <Wordmark />
      </header>
      <main className="page space-y-10 pb-20">
        <StaticHeading page={info} />
        <ul className="grid grid-cols-1 gap-3 md:grid-cols-3 md:gap-4 lg:grid-cols-4">
          {tools.map((tool) => (
            <li key={tool.id} className="panel p-4">
              <a href={paths.tool(tool)} className="link font-semibold">
                {tool.name}
              </a>
              <p className="mt-1 text-sm text-muted">{tool.description}</p>
            </li>
          ))}
        </ul>
        {Object.entries(links).map(
          ([title, places]) =>
            places.length > 0 && (
              <PageSection key={title} title={title}>
                <div className="flex flex-wrap gap-2">
                  {places.map(({ path, text }) => (
                    <a key={path} href={path} className="chip px-3 py-1 text-sm">
                      {text}
                    </a>
                  ))}
                </div>
              </PageSection>
            ),
        )}
      </main>
      <HomeLinks />
    </SiteContext>
  );
}
