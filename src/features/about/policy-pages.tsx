import { StaticPage } from '#components/static-page.tsx';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { SiteText } from '#entities/site/site-text.tsx';

export const PrivacyPage = () => (
  <StaticPage page={STATIC_PAGES.privacy} narrow>
    <SiteText name="privacy" isDated />
  </StaticPage>
);

export const TermsPage = () => (
  <StaticPage page={STATIC_PAGES.terms} narrow>
    <SiteText name="terms" isDated />
  </StaticPage>
);
