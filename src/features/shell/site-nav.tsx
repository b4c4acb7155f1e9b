import { Menu } from 'lucide-react';
import { NavLink, useLocation } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { paths } from '#config/paths.ts';
import { SchemeSwitch } from '#entities/theme/scheme-switch.tsx';

const LINKS = [
  [paths.submitTool, 'Submit Tool'],
  [paths.safety, 'Safety'],
  [paths.about, 'About'],
  [paths.account, 'Account'],
] as const;

export function SiteNav({ className }: { className: string }) {
  return (
    <nav aria-label="Main" className={className}>
      {LINKS.map(([to, text]) => (
        <NavLink key={to} to={to} className="btn btn-quiet justify-start px-3 aria-[current]:text-ink">
          {text}
        </NavLink>
      ))}
    </nav>
  );
}

/** The browser closes a popover on Escape or a click outside; the key closes it after a link is followed. */
export function SiteMenu() {
  return (
    <div key={useLocation().key} className="-mr-2 md:hidden">
      <Button aria-label="Menu" popoverTarget="site-menu" className="btn-quiet btn-icon">
        <Menu size={20} />
      </Button>
      <div id="site-menu" popover="auto" className="panel top-14 right-3 left-auto w-48 p-1.5 shadow-2xl">
        <SiteNav className="grid" />
        <SchemeSwitch showsText className="w-full justify-between px-3" />
      </div>
    </div>
  );
}
