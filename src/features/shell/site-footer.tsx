import { useQuery } from '@tanstack/react-query';
import { ExternalLink, Mail } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useSite } from '#components/use-site.ts';
import { paths } from '#config/paths.ts';
import { type CountryVisits, overviewQuery, type Category } from '#data/directory/get-overview.ts';
import { DEFAULT_SUBJECT, withSubject } from '#domain/site-settings.ts';
import { formatCount, countryName, hostOf, plural } from '#lib/format.ts';
import { storedValue, useStore } from '#lib/stored-value.ts';

const LINKS_PER_LIST = 5;
const YEAR = new Date().getFullYear();

const footerClicks = storedValue('footerClickCount', (value) =>
  typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : 0,
);
const countClick = () => footerClicks.set(footerClicks.get() + 1);

interface FooterLinksProps {
  title: string;
  links: (readonly [to: string, text: string])[];
  onFollow: () => void;
}

function FooterLinks({ title, links, onFollow }: FooterLinksProps) {
  if (links.length === 0) return null;
  return (
    <nav aria-label={title}>
      <h2 className="mb-2 font-semibold text-ink">{title}</h2>
      <ul>
        {links.map(([to, text]) => (
          <li key={to}>
            <Link to={to} className="inline-block py-1.5 wrap-anywhere hover:text-ink" onClick={onFollow}>
              {text}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function TopCountries({ countries }: { countries: CountryVisits[] }) {
  if (countries.length === 0) return null;
  return (
    <div>
      <h2 id="top-countries" className="mb-2 font-semibold text-ink">
        Top Visitor Countries
      </h2>
      <ol aria-labelledby="top-countries">
        {countries.map(({ country_code, visits }) => (
          <li key={country_code} className="flex justify-between gap-3 py-1.5">
            {countryName(country_code)} <span className="tabular-nums">{formatCount(visits)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function categoryLinks(categories: Category[], subject: string) {
  const ending = subject === DEFAULT_SUBJECT ? subject : 'Tools';
  return categories
    .filter(({ tool_count }) => tool_count > 0)
    .toSorted((a, b) => b.tool_count - a.tool_count)
    .slice(0, 2 * LINKS_PER_LIST)
    .map(({ name }) => name.replace(new RegExp(`^Best | ${ending}$`, 'g'), ''))
    .map((term) => [`${paths.home}?search=${encodeURIComponent(term)}`, `Best ${term} ${ending}`] as const);
}

export function SiteFooter() {
  const site = useSite();
  const overview = useQuery(overviewQuery).data;
  const links = categoryLinks(overview?.categories ?? [], site.subject);
  const clicks = useStore(footerClicks);

  return (
    <footer className="border-t bg-night pb-(--above-tray) text-sm text-muted">
      <div className="page grid grid-cols-2 gap-x-6 gap-y-8 py-10 md:grid-cols-4 lg:grid-cols-6">
        <div className="col-span-full lg:col-span-2">
          <p className="text-lg font-semibold tracking-tight text-ink">{site.name}</p>
          <p className="mt-2 max-w-xs">{site.description}</p>
          <div className="mt-4 flex flex-wrap gap-2">
            <Link to={paths.contact} className="btn btn-sm text-ink" onClick={countClick}>
              <Mail size={14} /> Get in touch
            </Link>
            {site.links.map(({ label, url }, place) => (
              <a
                key={place}
                href={url}
                target="_blank"
                rel="me noopener noreferrer"
                className="btn btn-sm text-ink"
                onClick={countClick}
              >
                <ExternalLink size={14} /> {label || `Follow us on ${hostOf(url)}`}
              </a>
            ))}
          </div>
        </div>
        <FooterLinks title="Top Categories" links={links.slice(0, LINKS_PER_LIST)} onFollow={countClick} />
        <FooterLinks title="More Categories" links={links.slice(LINKS_PER_LIST)} onFollow={countClick} />
        <FooterLinks
          title="Quick Links"
          links={[
            [paths.about, 'About'],
            [paths.submitTool, 'Submit Tool'],
            [paths.contact, 'Contact'],
            [paths.advertise, 'Advertise'],
            [paths.safety, 'Safety'],
            [paths.privacy, 'Privacy Policy'],
            [paths.terms, 'Terms of Use'],
          ]}
          onFollow={countClick}
        />
        <TopCountries countries={overview?.top_countries ?? []} />
      </div>
      <div className="page">
        <div className="flex flex-wrap gap-x-6 gap-y-1 border-t py-5 text-xs">
          <p className="md:mr-auto">
            © {YEAR} {site.name}
          </p>
          <p>{plural(clicks, 'footer link click')} in this browser</p>
          <p>Made with love for the {withSubject(site, 'community')}</p>
        </div>
      </div>
    </footer>
  );
}
