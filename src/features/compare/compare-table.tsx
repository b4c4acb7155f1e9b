import { X } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { SponsoredBadge } from '#components/sponsored-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import type { ComparedTool } from '#data/tools/compare-tools.ts';
import { ROWS } from './compare-rows.tsx';
import { differs } from './differences.ts';

// On a phone each row folds into two columns under its label, so nothing scrolls sideways.
const ROW = 'grid-cols-2 gap-3 max-md:grid max-md:p-3';
const CELL = 'min-w-0 text-left align-top md:px-4 md:py-3';

interface CompareTableProps {
  tools: ComparedTool[];
  onlyDifferences: boolean;
  onOpen: () => void;
  onRemove: (id: number) => void;
}

export function CompareTable({ tools, onlyDifferences, onOpen, onRemove }: CompareTableProps) {
  const rows = Object.entries(ROWS).filter(([label]) => !onlyDifferences || differs(label, tools));
  return (
    <div className="panel overflow-clip">
      <table aria-label="Comparison" className="w-full table-fixed text-sm max-md:block">
        <thead className="top-14 z-10 bg-raised max-md:block md:sticky">
          <tr className={ROW}>
            <th scope="col" className="max-md:sr-only md:w-32 lg:w-44">
              <span className="sr-only">Tool</span>
            </th>
            {tools.map((tool) => (
              <th key={tool.id} scope="col" aria-label={tool.name} className={CELL}>
                <div className="flex items-start justify-between">
                  <Link
                    to={paths.tool(tool)}
                    onClick={onOpen}
                    className="flex min-w-0 gap-x-3 gap-y-2 text-base font-semibold hover:text-accent-hover max-lg:flex-col lg:items-center"
                  >
                    <ToolLogo tool={tool} className="size-10" />
                    <span className="line-clamp-2 wrap-anywhere">{tool.name}</span>
                  </Link>
                  <Button
                    aria-label={`Remove ${tool.name}`}
                    className="btn-quiet btn-icon"
                    onClick={() => onRemove(tool.id)}
                  >
                    <X size={16} />
                  </Button>
                </div>
                <div className="mt-2 flex flex-wrap gap-1.5 font-normal empty:hidden">
                  {tool.sponsored && <SponsoredBadge />}
                  {!tool.listed && (
                    <span className="chip text-warn">
                      {tool.discontinued_at ? 'Discontinued' : 'Not listed'}
                    </span>
                  )}
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:block">
          {rows.map(([label, cell]) => (
            <tr key={label} className={`${ROW} border-t`}>
              <th
                scope="row"
                className={`${CELL} col-span-2 font-semibold max-md:-mb-1 md:font-medium md:text-muted`}
              >
                {label}
              </th>
              {tools.map((tool) => (
                <td
                  key={tool.id}
                  data-tool={tool.name}
                  className={`${CELL} before:mb-0.5 before:block before:truncate before:text-xs before:text-accent max-md:before:content-[attr(data-tool)]`}
                >
                  {cell(tool)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
