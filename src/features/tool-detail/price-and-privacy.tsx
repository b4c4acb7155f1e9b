import type { ToolDetail } from '#data/tools/types.ts';
import { formatPrice } from '#domain/price.ts';
import { statedFacts, type StatedFact } from '#domain/sourced-facts.ts';
import { PRICING_LABELS } from '#domain/tool-fields.ts';
import { Evidence } from '#entities/tools/evidence.tsx';
import { formatDay } from '#lib/format.ts';
import { Section } from './section.tsx';

function StatedFacts({ tool, facts }: { tool: ToolDetail; facts: StatedFact[] }) {
  return (
    <dl className="flex flex-wrap gap-3 empty:hidden">
      {facts.map(({ fact, label, text }) => (
        <div key={fact} className="panel min-w-0 grow basis-64 p-4">
          <dt className="text-xs">{label}</dt>
          <dd>
            <span className="font-medium text-ink">{text}</span>
            <Evidence tool={tool} fact={fact} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Pricing({ tool }: { tool: ToolDetail }) {
  const facts = statedFacts(tool, ['starting_price', 'free_plan']);
  const changes = tool.price_changes ?? [];
  const model = tool.pricing_model && PRICING_LABELS[tool.pricing_model];
  if (!model && !tool.pricing && facts.length + changes.length === 0) return null;
  return (
    <Section title="Pricing">
      <div className="space-y-3">
        <p className="empty:hidden">
          {model && <strong className="font-medium text-ink">{model}. </strong>}
          {tool.pricing}
        </p>
        <StatedFacts tool={tool} facts={facts} />
        {changes.length > 0 && (
          <div className="text-sm">
            <h3 className="font-medium text-ink">Price history</h3>
            <ol className="mt-1 space-y-1 border-l pl-3">
              {changes.map(({ day, from, to }) => (
                <li key={day}>
                  <time dateTime={day} className="inline-block w-24">
                    {formatDay(day)}
                  </time>{' '}
                  From {formatPrice(from)} to <span className="text-ink">{formatPrice(to)}</span>
                </li>
              ))}
            </ol>
          </div>
        )}
      </div>
    </Section>
  );
}

export function Privacy({ tool }: { tool: ToolDetail }) {
  const facts = statedFacts(tool, ['trains_on_data', 'gdpr', 'soc2', 'hipaa']);
  return <Section title="Privacy">{facts.length > 0 && <StatedFacts tool={tool} facts={facts} />}</Section>;
}
