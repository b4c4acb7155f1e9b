import { SelectField, TextField } from '#components/admin/fields.tsx';
import { ErrorLine } from '#components/error-line.tsx';
import { Options } from '#components/options.tsx';
import { SOURCED_FACT_LABELS } from '#domain/sourced-facts.ts';
import { PERIOD_LABELS, type SourcedFact } from '#domain/tool-fields.ts';
import type { ToolFields } from './bind-fields.ts';
import { ChoicesField, Group, YesNoField } from './field-parts.tsx';

function SourceFields({ fact, fields: { values, set } }: { fact: SourcedFact; fields: ToolFields }) {
  const source = values.sources[fact] ?? { url: '', quote: '' };
  const control = (part: keyof typeof source) => ({
    autoComplete: 'off',
    value: source[part],
    onChange: (event: { target: { value: string } }) =>
      set({ sources: { ...values.sources, [fact]: { ...source, [part]: event.target.value } } }),
  });
  return (
    <div className="grid grid-cols-1 gap-4 border-l-2 pl-3 sm:col-span-2 sm:grid-cols-2">
      <TextField label={`${SOURCED_FACT_LABELS[fact]}: source`} placeholder="https://" {...control('url')} />
      <TextField
        label={`${SOURCED_FACT_LABELS[fact]}: quote`}
        placeholder="The page's own words"
        {...control('quote')}
      />
    </div>
  );
}

/** A fact with a source and a quote is confirmed there every week. Any other shows as the editor's word. */
export function SourcedFields({ fields }: { fields: ToolFields }) {
  const { values, errors, bind } = fields;
  const source = (fact: SourcedFact) => <SourceFields key={fact} fact={fact} fields={fields} />;
  return (
    <Group title="Price and privacy">
      <div className="grid grid-cols-3 gap-4 sm:col-span-2">
        <TextField inputMode="decimal" {...bind('starting_price')} />
        <TextField placeholder="Such as USD" autoCapitalize="characters" {...bind('price_currency')} />
        <SelectField {...bind('price_period')}>
          <option value="">Unknown</option>
          <Options of={Object.entries(PERIOD_LABELS)} />
        </SelectField>
      </div>
      {values.starting_price && source('starting_price')}
      <YesNoField name="free_plan" fields={fields} />
      <div className="max-sm:empty:hidden">
        {values.free_plan === 'true' && <TextField {...bind('free_plan_limits')} />}
      </div>
      {values.free_plan && source('free_plan')}
      <YesNoField name="trains_on_data" fields={fields} />
      {values.trains_on_data && source('trains_on_data')}
      <ChoicesField name="compliance" legend="Compliance that the vendor states" fields={fields} />
      {values.compliance.map(source)}
      {errors.sources?.message && (
        <div tabIndex={-1} aria-invalid className="sm:col-span-2">
          <ErrorLine>{errors.sources.message}</ErrorLine>
        </div>
      )}
    </Group>
  );
}
