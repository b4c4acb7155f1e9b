import { useQuery } from '@tanstack/react-query';
import { AdminSection } from '#components/admin/section.tsx';
import { Loaded } from '#components/loaded.tsx';
import { paths } from '#config/paths.ts';
import { adminAdvertisingQuery } from '#data/sponsors/offers.ts';
import { OffersForm } from './offers-form.tsx';

export function OffersEditor() {
  const { data, error, refetch, isFetchedAfterMount } = useQuery(adminAdvertisingQuery);
  return (
    <AdminSection
      title="Advertise page"
      description="What you sell. Buyers pay you through your own link, and you then add the booking."
      actions={
        <a href={paths.advertise} target="_blank" rel="noreferrer" className="btn btn-sm">
          View the page
        </a>
      }
    >
      <Loaded
        query={{ data: isFetchedAfterMount ? data : undefined, error, refetch }}
        subject="the offers"
        skeleton="h-32"
      >
        {(advertising) => <OffersForm {...advertising} />}
      </Loaded>
    </AdminSection>
  );
}
