import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import { collectionsQuery } from '#data/collections/collections.ts';
import { useInView } from '#lib/use-in-view.ts';
import { SidePanel } from './side-panel.tsx';

/** The collections that pick a tool. It asks only as the visitor nears it, and shows nothing if there are none. */
export function PickedIn({ toolId }: { toolId: number }) {
  const [ref, isNear] = useInView();
  const { data } = useQuery({ ...collectionsQuery(toolId), enabled: isNear });
  return (
    <div ref={ref} className="empty:m-0">
      {data && data.length > 0 && (
        <SidePanel title="In collections">
          <ul className="space-y-2 text-sm">
            {data.map(({ slug, title, rank, tool_count }) => (
              <li key={slug} className="flex justify-between gap-4">
                <Link to={paths.collection(slug)} className="link font-medium wrap-anywhere">
                  {title}
                </Link>
                <span className="shrink-0 text-muted">
                  No. {rank} of {tool_count}
                </span>
              </li>
            ))}
          </ul>
        </SidePanel>
      )}
    </div>
  );
}
