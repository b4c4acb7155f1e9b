import { useQuery } from '@tanstack/react-query';
import { LoadError } from '#components/load-error.tsx';
import { Markdown } from '#components/markdown.tsx';
import { PageSection } from '#components/static-page.tsx';
import { useSite } from '#components/use-site.ts';
import type { SiteTextName } from '#config/site-config.ts';
import { siteTextQuery } from '#data/site/site-texts.ts';
import { SITE_TEXTS } from './site-texts.ts';

const longDate = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

interface SiteTextProps {
  name: SiteTextName;
  /** A heading, which goes with the text if the owner has emptied that. */
  title?: string;
  isDated?: boolean;
}

/** The owner's text, or the default. The default never stands in for one that cannot be read. */
export function SiteText({ name, title, isDated }: SiteTextProps) {
  const site = useSite();
  const { label, layout, standard, date } = SITE_TEXTS[name];
  const known = site.texts[name];
  const isEdited = known?.is_edited ?? false;
  const { data, error, refetch } = useQuery({ ...siteTextQuery(name, known?.updated_at), enabled: isEdited });

  if (isEdited && !data) {
    if (error) return <LoadError title="Could not load this text" error={error} retry={refetch} />;
    return <div role="status" aria-label={`Loading: ${label}`} className="skeleton h-28" />;
  }
  const text = data?.body ?? standard(site);
  if (!text.trim()) return null;
  const updatedAt = data?.updated_at ?? known?.updated_at ?? date;
  const content = (
    <div className="space-y-4">
      {isDated && updatedAt && (
        <p className="text-sm text-muted">Last updated: {longDate.format(new Date(updatedAt))}</p>
      )}
      <Markdown text={text} layout={layout} />
    </div>
  );
  return title ? <PageSection title={title}>{content}</PageSection> : content;
}
