import { ArrowRight, Check, Minus, Plus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Screenshot } from '#components/screenshot.tsx';
import { paths } from '#config/paths.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { cx } from '#lib/cx.ts';
import { formatPartialDate } from '#lib/format.ts';
import { Pricing, Privacy } from './price-and-privacy.tsx';
import { Section } from './section.tsx';
import { verdictFor } from './verdict.ts';

function bullets(items: string[], Icon: LucideIcon, colour: string) {
  if (items.length === 0) return null;
  return (
    <ul className="space-y-2">
      {items.map((item, index) => (
        <li key={index} className="flex gap-2.5">
          <Icon size={16} className={cx('mt-1.25', colour)} /> <span className="min-w-0">{item}</span>
        </li>
      ))}
    </ul>
  );
}

function Side({ title, children }: { title: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <div className="panel flex-1 p-4">
      <h3 className="mb-2 font-semibold text-ink">{title}</h3>
      {children}
    </div>
  );
}

function origin({ name, company, launch_date: launch }: ToolDetail) {
  const made = company && `is made by ${company}`;
  const launched = launch && `launched ${launch.length > 7 ? 'on' : 'in'} ${formatPartialDate(launch)}`;
  const facts = [made, launched].filter(Boolean).join(' and ');
  return facts && `${name} ${facts.replace(/\.$/, '')}.`;
}

/** Composed from the stored fields, in the order of a decision. Its children are the alternatives. */
export function ToolArticle({ tool, children }: { tool: ToolDetail; children: ReactNode }) {
  const verdict = tool.listed && verdictFor(tool);

  return (
    <article className="space-y-10 not-has-[section,img]:hidden">
      <Section title={`What is ${tool.name}?`}>{tool.detailed_description}</Section>
      <Screenshot address={tool.image} alt={`A picture of ${tool.name}`} className="w-full rounded-box" />
      <Pricing tool={tool} />
      <div className="grid grid-cols-1 gap-10 empty:hidden md:grid-cols-2">
        <Section title="Use Cases">{bullets(tool.use_cases, ArrowRight, 'text-accent')}</Section>
        <Section title="Key Features">{bullets(tool.key_features, Check, 'text-accent')}</Section>
      </div>
      <Section title="Pros and Cons">
        {tool.pros.length + tool.cons.length > 0 && (
          <div className="flex flex-col gap-3 md:flex-row">
            <Side title="Pros">{bullets(tool.pros, Plus, 'text-good')}</Side>
            <Side title="Cons">{bullets(tool.cons, Minus, 'text-bad')}</Side>
          </div>
        )}
      </Section>
      <Privacy tool={tool} />
      {children}
      <Section title="Company and Launch">{origin(tool)}</Section>
      <Section title="Final Verdict">
        {verdict && (
          <p className="rounded-box border border-accent/30 bg-accent/10 p-4">
            <strong className="block font-semibold text-ink">{verdict.label}</strong>
            {verdict.text}
          </p>
        )}
      </Section>
      <Section title="Related Keywords">
        {tool.tags.length > 0 && (
          <div className="flex flex-wrap gap-2">
            {tool.tags.map((tag, index) => (
              <Link
                key={index}
                to={paths.tag(tag)}
                className="chip px-3 py-1 text-sm hover:border-accent/60 hover:text-ink"
              >
                {tag}
              </Link>
            ))}
          </div>
        )}
      </Section>
    </article>
  );
}
