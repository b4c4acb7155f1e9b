import { useEffect, useId, useRef } from 'react';
import { CheckboxField, Field } from '#components/admin/fields.tsx';
import { ErrorLine } from '#components/error-line.tsx';
import { paths } from '#config/paths.ts';
import type { StoredSafety } from '#domain/safety/tool-check.ts';
import { UrlCheckStatus } from '../safety/url-check-status.tsx';
import { VERDICT_LOOKS } from '../safety/verdict-looks.ts';
import type { Address } from './use-address.ts';
import { useFillFromPage } from './use-fill-from-page.ts';
import type { ToolFields } from './bind-fields.ts';

interface AddressFieldProps {
  fields: ToolFields;
  address: Address;
  /** The stored address's. */
  safety?: StoredSafety;
}

function hintFor({ fields, address, safety }: AddressFieldProps) {
  if (safety && address.isKept) return `${VERDICT_LOOKS[safety.verdict].label}, ${safety.score}% safe.`;
  if (fields.values.url === '') return 'Paste an address to fill in the name, description and logo.';
  const { newUrl } = address;
  return newUrl && newUrl !== fields.values.url.trim() && `It will be saved as ${newUrl}`;
}

export function AddressField(props: AddressFieldProps) {
  const { fields, address } = props;
  const { check, refusal, listedAs } = address;
  const { label, error, ...input } = fields.bind('url');
  const statusId = useId();
  const wrapper = useRef<HTMLDivElement>(null);
  // The form may load after its dialog has opened and placed the focus.
  useEffect(() => wrapper.current?.querySelector('input')?.focus(), []);
  const note = useFillFromPage(refusal ? undefined : address.newUrl, fields);

  return (
    <div ref={wrapper} className="min-w-0 space-y-2 wrap-anywhere sm:col-span-2">
      <Field label={label} error={error ?? refusal} hint={!refusal && hintFor(props)}>
        {(control) => (
          <input
            required
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            className="field"
            {...control}
            {...input}
            aria-describedby={`${control['aria-describedby'] ?? ''} ${statusId}`}
          />
        )}
      </Field>
      <UrlCheckStatus check={check} id={statusId} />
      {address.canMarkSafe && (
        <CheckboxField
          label="I know this site: mark it safe for 30 days"
          checked={address.isMarkedSafe}
          onChange={(event) => address.markSafe(event.target.checked)}
        />
      )}
      {listedAs && (
        <ErrorLine>
          This address is already listed as{' '}
          <a href={paths.tool(listedAs)} target="_blank" rel="noreferrer" className="link">
            {listedAs.name}
          </a>
          .
        </ErrorLine>
      )}
      <p role="status" className="text-xs text-muted">
        {note}
      </p>
    </div>
  );
}
