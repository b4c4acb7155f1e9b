import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { StaticPage } from '#components/static-page.tsx';
import { useSite } from '#components/use-site.ts';
import { paths } from '#config/paths.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { overviewQuery } from '#data/directory/get-overview.ts';
import { SiteText } from '#entities/site/site-text.tsx';
import { plural } from '#lib/format.ts';

export function AboutPage() {
  const { name } = useSite();
  const overview = useQuery(overviewQuery).data;
  const categoryCount = overview?.categories.filter(({ tool_count }) => tool_count > 0).length ?? 0;
  return (
    <StaticPage page={STATIC_PAGES.about} narrow>
      <SiteText name="about" isDated />
      <div className="space-y-4 text-center">
        <p className="min-h-6 text-muted">
          {overview &&
            `${name} lists ${plural(overview.tool_count, 'tool')} in ${plural(categoryCount, 'category', 'categories')}.`}
        </p>
        <div className="flex flex-wrap justify-center gap-3">
          <Link to={paths.home} className="btn btn-primary">
            Browse the directory
          </Link>
          <Link to={paths.submitTool} className="btn">
            Submit a tool
          </Link>
          <Link to={paths.safety} className="btn">
            How links are checked
          </Link>
        </div>
      </div>
    </StaticPage>
  );
}
