import { Link } from 'react-router-dom';
import { StaticPage } from '#components/static-page.tsx';
import { paths } from '#config/paths.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { SiteText } from '#entities/site/site-text.tsx';
import { SubmitForm } from './submit-form.tsx';

export function SubmitPage() {
  return (
    <StaticPage page={STATIC_PAGES.submitTool}>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[3fr_2fr]">
        {/* On a phone the form comes first. */}
        <div className="col-span-full empty:hidden max-md:order-last">
          <SiteText name="submit_benefits" />
        </div>
        <SubmitForm />
        <div className="space-y-8 text-sm lg:pt-6">
          <SiteText name="submit_guide" />
          <p className="text-muted">
            Questions, or a change to a listing?{' '}
            <Link to={paths.contact} className="link">
              Contact us
            </Link>
            .
          </p>
        </div>
      </div>
    </StaticPage>
  );
}
