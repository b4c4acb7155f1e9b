import { useQuery } from '@tanstack/react-query';
import { AdminSection } from '#components/admin/section.tsx';
import { LoadError } from '#components/load-error.tsx';
import { savedSiteQuery } from '#data/site/save-site.ts';
import { IdentityForm } from './identity-form.tsx';

export function IdentityTab() {
  const { data, error, refetch } = useQuery(savedSiteQuery);
  return (
    <AdminSection title="Identity" description="What the site is called, and how it introduces itself.">
      {data ? (
        <IdentityForm saved={data.site} />
      ) : error ? (
        <LoadError title="Could not load the identity" error={error} retry={refetch} />
      ) : (
        <div role="status" aria-label="Loading the identity" className="skeleton h-96" />
      )}
    </AdminSection>
  );
}
