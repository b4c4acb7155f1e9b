import { ArrowUpRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { PageSection } from '#components/static-page.tsx';
import { paths } from '#config/paths.ts';
import type { Offer } from '#data/sponsors/types.ts';
import { hostOf } from '#lib/format.ts';

function OfferCard({ title, price, description, payment_url }: Offer) {
  const ofOffer = <span className="sr-only">: {title}</span>;
  return (
    <li className="panel flex min-w-0 flex-col gap-2 p-5 wrap-anywhere md:only:max-w-sm">
      <h3 className="font-semibold">{title}</h3>
      {price && <p className="text-3xl font-semibold tracking-tight">{price}</p>}
      <p className="mb-3 grow text-sm whitespace-pre-line text-muted">{description}</p>
      {payment_url ? (
        <a href={payment_url} target="_blank" rel="noopener noreferrer" className="btn btn-primary">
          <span className="truncate">Pay at {hostOf(payment_url)}</span>
          {ofOffer} <ArrowUpRight size={16} />
        </a>
      ) : (
        <Link to={paths.contact} className="btn btn-primary">
          Ask to book{ofOffer}
        </Link>
      )}
    </li>
  );
}

export function Offers({ offers }: { offers: Offer[] }) {
  if (offers.length === 0) {
    return (
      <section className="panel space-y-3 px-5 py-10 text-center">
        <h2 className="heading">Ask about a sponsorship</h2>
        <p className="mx-auto max-w-md text-muted">
          No prices are published. Tell us which tool it is for, and the dates that you have in mind.
        </p>
        <Link to={paths.contact} className="btn btn-primary">
          Contact us
        </Link>
      </section>
    );
  }
  return (
    <PageSection title="Offers">
      <ul className="grid gap-3 md:grid-cols-[repeat(auto-fit,minmax(17rem,1fr))] md:gap-4">
        {offers.map((offer) => (
          <OfferCard key={JSON.stringify(offer)} {...offer} />
        ))}
      </ul>
      <p className="text-sm text-muted">
        This site takes no payment itself, and paying books no dates.{' '}
        <Link to={paths.contact} className="link underline">
          Write to us
        </Link>{' '}
        with your tool and the days that you want. If it is not listed yet,{' '}
        <Link to={paths.submitTool} className="link underline">
          submit it
        </Link>{' '}
        first.
      </p>
    </PageSection>
  );
}
