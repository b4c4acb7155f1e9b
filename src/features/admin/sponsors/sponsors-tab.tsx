import { AffiliateLinks } from './affiliate-links.tsx';
import { BuyerLinks } from './buyer-links.tsx';
import { OffersEditor } from './offers-editor.tsx';
import { SponsorReport } from './sponsor-report.tsx';

export function SponsorsTab() {
  return (
    <>
      <SponsorReport />
      <BuyerLinks />
      <OffersEditor />
      <AffiliateLinks />
    </>
  );
}
