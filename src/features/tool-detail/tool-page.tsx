import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { Boundary } from '#components/boundary.tsx';
import { LoadError } from '#components/load-error.tsx';
import { PageMeta } from '#components/page-meta.tsx';
import { paths } from '#config/paths.ts';
import { toolInfo } from '#config/tool-titles.ts';
import { isGone } from '#data/api-error.ts';
import { countEvent } from '#data/tools/count-event.ts';
import { toolQuery } from '#data/tools/get-tool.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { toolIdIn } from '#domain/tool-path.ts';
import { pendingVisit, VISIT_HASH } from '#entities/safety/pending-visit.ts';
import { useNewestVerdict } from '#entities/safety/use-newest-verdict.ts';
import { ToolError, ToolNotFound } from '#entities/tools/tool-errors.tsx';
import { lazyPart } from '#lib/lazy-part.ts';
import { Breadcrumb } from './breadcrumb.tsx';
import { QuickActions } from './quick-actions.tsx';
import { RelatedTools } from './related-tools.tsx';
import { ToolArticle } from './tool-article.tsx';
import { ToolHero } from './tool-hero.tsx';
import { ToolNotice } from './tool-notice.tsx';
import { ToolSidebar } from './tool-sidebar.tsx';

const ToolReviews = lazyPart(() => import('./tool-reviews.tsx'), 'ToolReviews');

const COLUMNS = 'mt-6 grid grid-cols-1 gap-8 md:mt-8 lg:grid-cols-[minmax(0,1fr)_23rem] lg:gap-12';

function Skeleton() {
  return (
    <div role="status" aria-label="Loading" className="page pt-16">
      <div className="skeleton h-56" />
      <div className={COLUMNS}>
        <div className="skeleton h-96" />
        <div className="skeleton h-96" />
      </div>
    </div>
  );
}

function LoadedTool({ tool: given }: { tool: ToolDetail }) {
  const tool = useNewestVerdict(given);
  const { hash, pathname } = useLocation();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  useEffect(() => countEvent(queryClient, 'view', tool.id), [queryClient, tool.id]);
  useEffect(() => {
    if (hash !== VISIT_HASH) return;
    pendingVisit.set(tool);
    void navigate(pathname, { replace: true });
  }, [hash, pathname, navigate, tool]);

  return (
    <div className="page pb-20">
      <PageMeta {...toolInfo(tool)} />
      <Breadcrumb tool={tool} />
      <ToolHero tool={tool}>
        <QuickActions tool={tool} />
      </ToolHero>
      <ToolNotice tool={tool} />
      <div className={COLUMNS}>
        <div className="space-y-10">
          <ToolArticle tool={tool}>
            <RelatedTools tool={tool} />
          </ToolArticle>
          <Boundary
            loading={<div className="skeleton h-40" />}
            failed={
              <LoadError
                size="line"
                title="The reviews could not be loaded."
                retry={() => location.reload()}
              />
            }
          >
            <ToolReviews tool={tool} />
          </Boundary>
        </div>
        <ToolSidebar tool={tool} />
      </div>
    </div>
  );
}

function Tool({ id }: { id: number }) {
  const { data, error, refetch } = useQuery(toolQuery(id));

  // A duplicate answers as the tool that it was merged into.
  if (data && data.id !== id) return <Navigate to={paths.tool(data)} replace />;
  if (data && !isGone(error)) return <LoadedTool tool={data} />;
  return error ? <ToolError error={error} retry={() => void refetch()} /> : <Skeleton />;
}

export function ToolPage() {
  const id = toolIdIn(useParams().id ?? '');
  return id ? <Tool key={id} id={id} /> : <ToolNotFound />;
}
