import { AdminPanel } from '#components/admin/section.tsx';
import { Headline } from '#components/headline.tsx';
import { useSite } from '#components/use-site.ts';
import { SCHEME_COLORS, type Scheme, type Theme } from '#config/theme.ts';
import { markSource } from '#lib/site-mark.ts';
import { readableAccents } from '#lib/theme-colors.ts';

function SchemePreview({ theme, scheme }: { theme: Theme; scheme: Scheme }) {
  const site = useSite();
  const { accent, hover } = readableAccents(theme, scheme);
  const { night, ink } = SCHEME_COLORS[scheme];
  const style = { color: ink, '--color-night': night, '--color-accent': accent };
  return (
    <div className="flex flex-1 flex-col gap-1.5">
      <div
        role="img"
        aria-label={`The ${scheme} theme in these colours`}
        className="flex flex-1 flex-col overflow-hidden rounded-box border bg-night"
        style={style}
      >
        <div className="flex items-center gap-2.5 p-3 font-semibold">
          <img src={markSource({ ...site, theme })} alt="" className="size-7 object-contain" /> {site.name}
        </div>
        <div className="h-1" style={{ backgroundImage: theme.primary_gradient }} />
        <div className="my-auto space-y-3 p-4 text-center">
          <p className="text-2xl font-semibold tracking-tighter">
            <Headline text={site.headline} />
          </p>
          <div className="flex flex-wrap items-center justify-center gap-3 text-sm">
            <span className="btn btn-primary pointer-events-none">Button</span>
            <span className="btn btn-primary" style={{ backgroundColor: hover }}>
              On hover
            </span>
            <span className="text-accent">Link</span>
          </div>
        </div>
      </div>
      <p className="min-h-4 text-xs text-muted">
        {accent !== theme.secondary_text_color &&
          `To stay readable, the ${scheme} theme shows the accent as ${accent}.`}
      </p>
    </div>
  );
}

export function ThemePreview({ theme }: { theme: Theme }) {
  return (
    <AdminPanel title="Preview" description="Visitors see it once you save.">
      <SchemePreview theme={theme} scheme="dark" />
      <SchemePreview theme={theme} scheme="light" />
    </AdminPanel>
  );
}
