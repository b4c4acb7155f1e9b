import { useQuery } from '@tanstack/react-query';
import { AdminSection } from '#components/admin/section.tsx';
import { LoadError } from '#components/load-error.tsx';
import { paths } from '#config/paths.ts';
import { adminAdvertisingQuery } from '#data/sponsors/offers.ts';
import { OffersForm } from './offers-form.tsx';

export function OffersEditor() {
  const { data, error, refetch, isFetchedAfterMount } = useQuery(adminAdvertisingQuery);
  const isReady = data && isFetchedAfterMount;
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
      {isReady && <OffersForm {...data} />}
      {!isReady && error && <LoadError title="Could not load the offers" error={error} retry={refetch} />}
      {!isReady && !error && <div role="status" aria-label="Loading the offers" className="skeleton h-32" />}
    </AdminSection>
  );
}
