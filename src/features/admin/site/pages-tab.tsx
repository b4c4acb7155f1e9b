import { useQuery, useQueryClient } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { SelectField } from '#components/admin/fields.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { mayLeave } from '#components/form/use-leave-guard.ts';
import { Loaded } from '#components/loaded.tsx';
import { useSite } from '#components/use-site.ts';
import type { SiteTextName } from '#config/site-config.ts';
import { storedTextQuery } from '#data/site/save-site.ts';
import { SITE_TEXTS } from '#entities/site/site-texts.ts';
import { TextForm } from './text-form.tsx';

const NAMES = Object.keys(SITE_TEXTS) as SiteTextName[];

export function PagesTab() {
  const queryClient = useQueryClient();
  const { texts } = useSite();
  const [params, setParams] = useSearchParams();
  const name = NAMES.find((each) => each === params.get('text')) ?? 'about';
  const query = useQuery(storedTextQuery(name));

  return (
    <AdminSection title="Pages" description="These speak in your name, so read what they promise.">
      <div className="flex flex-wrap items-end gap-2">
        <SelectField
          label="Text"
          value={name}
          className="w-72 max-w-full"
          onChange={({ target }) =>
            mayLeave() && setParams({ tab: 'pages', text: target.value }, { replace: true })
          }
        >
          {NAMES.map((each) => (
            <option key={each} value={each}>
              {SITE_TEXTS[each].label} ({texts[each]?.is_edited ? 'yours' : 'default'})
            </option>
          ))}
        </SelectField>
        <a href={SITE_TEXTS[name].path} target="_blank" rel="noreferrer" className="btn btn-quiet">
          <ExternalLink size={14} /> Open the page
        </a>
      </div>
      <Loaded query={query} subject="this text" skeleton="h-96">
        {(stored) => (
          <TextForm
            key={name}
            name={name}
            stored={stored}
            onDiscard={() => void queryClient.resetQueries(storedTextQuery(name))}
          />
        )}
      </Loaded>
    </AdminSection>
  );
}
