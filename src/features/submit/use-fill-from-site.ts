import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { siteDescriptionQuery } from '#data/inbox/describe-site.ts';
import type { SubmissionDraft } from '#data/inbox/submit-tool.ts';

const FILLED = ['name', 'description'] as const;

/**
 * Fills the empty name and description from the site at `url`, and returns a note if it did. What an earlier address
 * filled in counts as empty until the visitor has changed it. A failure says nothing.
 */
export function useFillFromSite(
  url: string | undefined,
  { getValues, setValue }: UseFormReturn<SubmissionDraft>,
) {
  const { data: site } = useQuery(siteDescriptionQuery(url));
  const filled = useRef<Partial<SubmissionDraft>>({});
  const [last, setLast] = useState<{ site: object; names: string[] }>();

  useEffect(() => {
    if (!site) return;
    const open = FILLED.filter((name) => ['', filled.current[name]].includes(getValues(name)));
    for (const name of open) setValue(name, site[name]);
    filled.current = site;
    setLast({ site, names: open.filter((name) => site[name]) });
  }, [site, getValues, setValue]);

  if (!last || last.site !== site || last.names.length === 0) return '';
  return `We filled in the ${last.names.join(' and ')} from the site. Change what you like.`;
}
