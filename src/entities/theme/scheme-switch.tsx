import { Moon, Sun } from 'lucide-react';
import { Button } from '#components/button.tsx';
import { useSite } from '#components/use-site.ts';
import { cx } from '#lib/cx.ts';
import { chosenScheme, useScheme } from './use-theme.ts';

/** A visitor who switches back to the site's own scheme follows it again. */
export function SchemeSwitch({ className, showsText }: { className: string; showsText?: boolean }) {
  const { scheme, standard } = useScheme(useSite().theme);
  const [other, Icon, text] =
    scheme === 'dark' ? (['light', Sun, 'Light theme'] as const) : (['dark', Moon, 'Dark theme'] as const);
  return (
    <Button
      title={showsText ? undefined : text}
      className={cx('btn-quiet', className)}
      onClick={() => chosenScheme.set(other === standard ? undefined : other)}
    >
      <span className={cx(!showsText && 'sr-only')}>{text}</span>
      <Icon size={16} />
    </Button>
  );
}
