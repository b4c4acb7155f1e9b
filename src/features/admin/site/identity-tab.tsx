import { useQuery } from '@tanstack/react-query';
import { AdminSection } from '#components/admin/section.tsx';
import { Loaded } from '#components/loaded.tsx';
import { savedSiteQuery } from '#data/site/save-site.ts';
import { IdentityForm } from './identity-form.tsx';

export function IdentityTab() {
  const query = useQuery(savedSiteQuery);
  return (
    <AdminSection title="Identity" description="What the site is called, and how it introduces itself.">
      <Loaded query={query} subject="the identity" skeleton="h-96">
        {({ site }) => <IdentityForm saved={site} />}
      </Loaded>
    </AdminSection>
  );
}
