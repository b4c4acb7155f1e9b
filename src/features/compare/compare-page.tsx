import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { CopyLinkButton } from '#components/copy-link-button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { PageMeta } from '#components/page-meta.tsx';
import { Segmented } from '#components/segmented.tsx';
import { COMPARE } from '#config/limits.ts';
import { paths } from '#config/paths.ts';
import { comparisonInfo } from '#config/tool-titles.ts';
import { compareQuery } from '#data/tools/compare-tools.ts';
import { comparedTools } from '#entities/compare/compared-tools.ts';
import { useMarkAsResults } from '#entities/directory/last-results.ts';
import { plural } from '#lib/format.ts';
import { parseIdList } from '#lib/id-list.ts';
import { AddTool } from './add-tool.tsx';
import { CompareTable } from './compare-table.tsx';

function readQuery(query: URLSearchParams) {
  const asked = parseIdList(query.get('tools'));
  return {
    asked,
    ids: asked.ids.slice(0, COMPARE.most),
    onlyDifferences: query.get('show') === 'differences',
  };
}

const pathTo = (ids: number[], onlyDifferences: boolean) =>
  paths.compare(ids) + (onlyDifferences && ids.length >= COMPARE.least ? '&show=differences' : '');

export function ComparePage() {
  const navigate = useNavigate();
  const markAsResults = useMarkAsResults();
  const heading = useRef<HTMLHeadingElement>(null);
  const [query] = useSearchParams();
  const { asked, ids, onlyDifferences } = readQuery(query);
  const { data, error, isPlaceholderData, refetch } = useQuery(compareQuery(ids));

  const tools = data?.filter(({ id }) => ids.includes(id)) ?? [];
  const isSettled = data !== undefined && !isPlaceholderData;
  // An id of no tool gives up its place.
  const chosen = isSettled ? tools.map(({ id }) => id) : ids;
  const missing = asked.invalid + ids.length - chosen.length;
  const info = comparisonInfo(tools);

  function show(change: { adding?: number; removing?: number; onlyDifferences?: boolean }) {
    // A change may come before the last has been drawn, and must not undo it.
    const latest = readQuery(new URLSearchParams(location.search));
    const next = latest.ids.filter(
      (id) => id !== change.removing && (chosen.includes(id) || !ids.includes(id)),
    );
    if (change.adding) next.push(change.adding);
    void navigate(pathTo(next, change.onlyDifferences ?? latest.onlyDifferences), { replace: true });
    if (!change.adding && !change.removing) return;
    // The tray follows if this comparison came from it.
    if (String(comparedTools.get()) === String(latest.ids)) comparedTools.set(next);
    // The button that was pressed is about to go.
    if (change.removing || next.length === COMPARE.most) heading.current?.focus({ preventScroll: true });
  }

  return (
    <div className="page space-y-5 pt-8 pb-20 md:pt-12">
      <PageMeta {...info} />
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0">
          <h1 ref={heading} tabIndex={-1} className="text-2xl font-semibold tracking-tight md:text-4xl">
            {info.title}
          </h1>
          <p role="status" className="mt-2 text-muted">
            {chosen.length < COMPARE.least
              ? `Choose ${chosen.length > 0 ? 'another tool' : 'two to four tools'} to see them side by side.`
              : `${chosen.length} tools side by side.`}
            {asked.ids.length > COMPARE.most
              ? ` This link names more than ${COMPARE.most}, so the rest are left out.`
              : chosen.length === COMPARE.most && ' Remove one to add another.'}
            {missing > 0 && ` ${plural(missing, 'tool')} in this link could not be found.`}
          </p>
        </div>
        {chosen.length >= COMPARE.least && (
          <div className="flex flex-wrap items-center gap-2">
            <Segmented
              label="Rows to show"
              options={[
                [false, 'Everything'],
                [true, 'Differences'],
              ]}
              value={onlyDifferences}
              onChange={(only) => show({ onlyDifferences: only })}
            />
            <CopyLinkButton path={pathTo(chosen, onlyDifferences)} label="Copy link" className="btn" />
          </div>
        )}
      </div>

      {data && chosen.length < COMPARE.most && (
        <AddTool
          chosen={chosen}
          categoryId={tools[0]?.category_id ?? 0}
          onPick={(id) => show({ adding: id })}
        />
      )}
      {error && !data && <LoadError title="Could not load the comparison" error={error} retry={refetch} />}
      {tools.length > 0 ? (
        <div aria-busy={isPlaceholderData} className="aria-busy:outdated">
          <CompareTable
            tools={tools}
            onlyDifferences={onlyDifferences && tools.length >= COMPARE.least}
            onOpen={markAsResults}
            onRemove={(id) => show({ removing: id })}
          />
        </div>
      ) : (
        !error && chosen.length > 0 && <div role="status" aria-label="Loading" className="skeleton h-160" />
      )}
    </div>
  );
}
