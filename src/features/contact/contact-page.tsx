import { PageSection, StaticPage } from '#components/static-page.tsx';
import { useSite } from '#components/use-site.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { SiteText } from '#entities/site/site-text.tsx';
import { mailto } from '#lib/mailto.ts';
import { ContactForm } from './contact-form.tsx';

export function ContactPage() {
  const { contact_email: email, contact_details: details } = useSite();
  return (
    <StaticPage page={STATIC_PAGES.contact}>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[3fr_2fr]">
        <ContactForm />
        <div className="min-w-0 space-y-8 lg:pt-6">
          <SiteText name="reply_times" title="Response times" />
          {(email || details) && (
            <PageSection title="Other ways to reach us">
              <address className="space-y-2 text-sm whitespace-pre-line text-muted not-italic">
                {email && (
                  <p>
                    <a href={mailto(email)} className="link">
                      {email}
                    </a>
                  </p>
                )}
                {details && <p>{details}</p>}
              </address>
            </PageSection>
          )}
        </div>
      </div>
      <SiteText name="faq" title="Frequently asked questions" />
    </StaticPage>
  );
}
