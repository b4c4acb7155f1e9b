import { SelectField } from '#components/admin/fields.tsx';
import { Options } from '#components/options.tsx';
import type { DraftChoice } from '#formats/import/plan/types.ts';
import type { ImportedTool } from '#formats/import/types.ts';
import { formatNumber, plural } from '#lib/format.ts';
import type { ChoiceProps } from './use-plan.ts';

const LABELS: Record<DraftChoice, string> = {
  none: 'Publish all',
  undescribed: 'Drafts for rows with no description',
  all: 'All as drafts',
};

function outcomeOf(tools: ImportedTool[], choice: DraftChoice) {
  const drafts = tools.filter(({ is_draft }) => is_draft).length;
  const blank = tools.filter(({ is_draft, description }) => !is_draft && description === '').length;
  const published = `${plural(tools.length - drafts, 'tool')} will be published`;
  const sentences = [
    drafts < tools.length &&
      (blank > 0 ? `${published}, ${formatNumber(blank)} with no description.` : `${published}.`),
    drafts > 0 &&
      `${formatNumber(drafts)} will be ${drafts === 1 ? 'a draft' : 'drafts'}${choice === 'none' ? ', as the file says' : ''}.`,
    drafts > 0 && 'Visitors cannot see a draft.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function DraftChoiceField({ tools, choices, choose }: ChoiceProps & { tools: ImportedTool[] }) {
  return (
    <SelectField
      label="New tools"
      className="[&>select]:sm:max-w-80"
      value={choices.drafts}
      hint={<p role="status">{outcomeOf(tools, choices.drafts)}</p>}
      onChange={(event) => choose({ drafts: event.target.value as DraftChoice })}
    >
      <Options of={Object.entries(LABELS)} />
    </SelectField>
  );
}
