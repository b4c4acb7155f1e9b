import { Link } from 'react-router-dom';
import { paths } from '#config/paths.ts';

const LINKS = [
  [paths.about, 'About'],
  [paths.privacy, 'Privacy'],
  [paths.terms, 'Terms'],
  [paths.safety, 'Safety'],
  [paths.advertise, 'Advertise'],
  [paths.contact, 'Contact'],
] as const;

/** The home page has no footer. On a phone the padding keeps the floating buttons off these links. */
export function HomeLinks() {
  return (
    <nav aria-label="About this site" className="flex flex-wrap justify-center pb-32 md:pb-8">
      {LINKS.map(([to, text]) => (
        <Link key={to} to={to} className="btn btn-quiet btn-sm">
          {text}
        </Link>
      ))}
    </nav>
  );
}
