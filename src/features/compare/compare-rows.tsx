import { ArrowRight, ArrowUpRight, Check, Minus, Plus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { RatingSummary } from '#components/rating-summary.tsx';
import type { ComparedTool } from '#data/tools/compare-tools.ts';
import { hasFreePlan } from '#domain/known-facts.ts';
import { useNewestVerdict } from '#entities/safety/use-newest-verdict.ts';
import { VisitLink } from '#entities/safety/visit-link.tsx';
import { FACTS, orUnknown } from '#entities/tools/facts.tsx';
import { SOURCED_ROWS } from '#entities/tools/sourced-facts.tsx';
import { VERDICT_LOOKS } from '#entities/safety/verdict-looks.ts';
import { cx } from '#lib/cx.ts';
import { formatPartialDate, hostOf } from '#lib/format.ts';

function points(items: string[], Icon: LucideIcon, colour: string) {
  return orUnknown(
    items.length > 0 && (
      <ul className="space-y-1.5">
        {items.map((item, index) => (
          <li key={index} className="flex gap-1.5">
            <Icon size={14} className={cx('mt-0.75', colour)} /> <span className="min-w-0">{item}</span>
          </li>
        ))}
      </ul>
    ),
  );
}

function Safety({ tool }: { tool: ComparedTool }) {
  const { verdict, score } = useNewestVerdict(tool).safety;
  const { icon: Icon, label, color } = VERDICT_LOOKS[verdict];
  return (
    <span className="flex flex-wrap items-center gap-x-1.5">
      <Icon size={16} className={color} /> {label} <span className="text-muted">{score}/100</span>
    </span>
  );
}

/** Where nobody has stated it, it follows the pricing model, as on the tool's page and in the filter. */
function freePlan(tool: ComparedTool) {
  const implied = typeof tool.free_plan === 'boolean' ? undefined : hasFreePlan(tool);
  if (implied === undefined) return SOURCED_ROWS['Free plan']?.(tool);
  return (
    <>
      <span className="font-medium text-ink">{implied ? 'Yes' : 'No'}</span>{' '}
      <span className="block text-xs text-muted">Going by its pricing model</span>
    </>
  );
}

const { 'Pricing model': pricingModel, 'Facts last updated': lastUpdated, ...otherFacts } = FACTS;

export const ROWS: Record<string, (tool: ComparedTool) => ReactNode> = {
  Summary: (tool) => orUnknown(tool.description),
  Category: (tool) => [tool.category, ...(tool.other_categories ?? []).map(({ name }) => name)].join(', '),
  Rating: (tool) => <RatingSummary tool={tool} />,
  'Link safety': (tool) => <Safety tool={tool} />,
  'Pricing model': pricingModel,
  Pricing: (tool) => orUnknown(tool.pricing),
  ...SOURCED_ROWS,
  'Free plan': freePlan,
  ...otherFacts,
  'Key features': (tool) => points(tool.key_features, Check, 'text-accent'),
  'Use cases': (tool) => points(tool.use_cases, ArrowRight, 'text-accent'),
  Pros: (tool) => points(tool.pros, Plus, 'text-good'),
  Cons: (tool) => points(tool.cons, Minus, 'text-bad'),
  Company: (tool) => orUnknown(tool.company),
  Launched: (tool) => orUnknown(tool.launch_date && formatPartialDate(tool.launch_date)),
  'Facts last updated': lastUpdated,
  Website: (tool) => (
    <VisitLink tool={tool} className="link inline-flex min-h-6 max-w-full items-center gap-1">
      <span className="truncate">{hostOf(tool.url) || tool.name}</span> <ArrowUpRight size={14} />
    </VisitLink>
  ),
};
