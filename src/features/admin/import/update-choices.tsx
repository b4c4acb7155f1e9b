import { useMemo } from 'react';
import { CheckboxField } from '#components/admin/fields.tsx';
import { fieldLabel } from '#formats/import/plan/describe-change.ts';
import { countChanges } from '#formats/import/plan/plan-import.ts';
import type { ComparedRow } from '#formats/import/plan/types.ts';
import { formatNumber } from '#lib/format.ts';
import type { ChoiceProps } from './use-plan.ts';

export function UpdateChoices({ rows, choices, choose }: ChoiceProps & { rows: ComparedRow[] }) {
  const { updates, clearsEmpty, omitted } = choices;
  const counts = useMemo(() => (choices.updates ? [...countChanges(rows, choices)] : []), [rows, choices]);
  const emptyCells = rows.reduce(
    (sum, { changes }) => sum + changes.filter(({ clears }) => clears).length,
    0,
  );

  return (
    <div className="space-y-2">
      <CheckboxField
        label="Update the tools that are already listed"
        checked={updates}
        onChange={({ target }) => choose({ updates: target.checked })}
      />
      {updates && (counts.length > 0 || emptyCells > 0) && (
        <div className="ml-2 space-y-2 border-l pl-4">
          {counts.length > 0 && (
            <fieldset className="flex flex-wrap gap-x-5 gap-y-1">
              <legend className="mb-1 text-xs font-medium text-muted">Columns to update</legend>
              {counts.map(([field, count]) => (
                <CheckboxField
                  key={field}
                  label={`${fieldLabel(field)} (${formatNumber(count)})`}
                  checked={!omitted.includes(field)}
                  onChange={({ target }) =>
                    choose({
                      omitted: target.checked
                        ? omitted.filter((each) => each !== field)
                        : [...omitted, field],
                    })
                  }
                />
              ))}
            </fieldset>
          )}
          {emptyCells > 0 && (
            <CheckboxField
              label={`An empty cell clears its value (${formatNumber(emptyCells)})`}
              checked={clearsEmpty}
              onChange={({ target }) => choose({ clearsEmpty: target.checked })}
            />
          )}
        </div>
      )}
    </div>
  );
}
