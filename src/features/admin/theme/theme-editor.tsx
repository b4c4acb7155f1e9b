import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Field } from '#components/admin/fields.tsx';
import { SaveBar } from '#components/admin/save-bar.tsx';
import { AdminPanel, AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { LoadError } from '#components/load-error.tsx';
import { Segmented } from '#components/segmented.tsx';
import { DEFAULT_THEME, type Theme } from '#config/theme.ts';
import { savedSiteQuery, useSaveTheme } from '#data/site/save-site.ts';
import { applyColors } from '#entities/theme/site-colors.ts';
import { isHexColor } from '#lib/color.ts';
import { ColorField } from './color-field.tsx';
import { shadesOf, toDraft, toTheme, type ThemeDraft } from './theme-draft.ts';
import { ThemePreview } from './theme-preview.tsx';

const SCHEMES = [
  ['dark', 'Dark'],
  ['light', 'Light'],
  ['device', 'As the device'],
] as const;

function ThemeForm({ saved }: { saved: Theme }) {
  const form = useForm({ defaultValues: toDraft(saved) });
  const draft = useWatch({ control: form.control, compute: (values: ThemeDraft) => values });
  const [preview, setPreview] = useState(saved);
  const theme = toTheme(draft);
  const isSaved = JSON.stringify(draft) === JSON.stringify(toDraft(saved));
  useLeaveGuard(!isSaved);
  const save = useSaveTheme();

  function change(part: Partial<ThemeDraft>) {
    form.setValues(part);
    setPreview(toTheme(form.getValues()) ?? preview);
  }

  function submit() {
    if (!theme) return;
    applyColors(theme);
    save.mutate(theme);
  }

  return (
    <form className="grid grid-cols-1 gap-3 md:grid-cols-2" onSubmit={form.handleSubmit(submit)}>
      <div className="grid gap-3">
        <AdminPanel title="Default theme" description="Each visitor can switch for themselves.">
          <div>
            <Segmented
              label="Default theme"
              options={SCHEMES}
              value={draft.scheme}
              onChange={(scheme) => change({ scheme })}
            />
          </div>
        </AdminPanel>
        <AdminPanel
          title="Links and buttons"
          actions={
            <Button
              className="btn-sm"
              disabled={!isHexColor(draft.accent)}
              onClick={() => change(shadesOf(draft.accent))}
            >
              Match the rest to the accent
            </Button>
          }
        >
          <div className="grid grid-cols-2 gap-3">
            <ColorField label="Accent" value={draft.accent} onChange={(accent) => change({ accent })} />
            <ColorField label="Accent on hover" value={draft.hover} onChange={(hover) => change({ hover })} />
          </div>
        </AdminPanel>
        <AdminPanel title="Gradient">
          <div className="grid grid-cols-2 gap-3">
            {draft.stops.map((stop, index) => (
              <ColorField
                key={index}
                label={`Colour ${index + 1}`}
                value={stop}
                onChange={(color) => change({ stops: draft.stops.with(index, color) })}
              />
            ))}
          </div>
          <Field label={`Angle: ${draft.angle}°`}>
            {(control) => (
              <input
                {...control}
                type="range"
                max={360}
                value={draft.angle}
                className="h-6 w-full accent-accent"
                onChange={({ target }) => change({ angle: target.valueAsNumber })}
              />
            )}
          </Field>
        </AdminPanel>
      </div>
      <ThemePreview theme={preview} />
      <SaveBar label="Save Theme" hasChanges={!isSaved} isBusy={save.isPending} disabled={!theme}>
        <Button onClick={() => change(toDraft(DEFAULT_THEME))}>Reset to Defaults</Button>
      </SaveBar>
    </form>
  );
}

export function ThemeEditor() {
  const { data, error, isPending, refetch } = useQuery(savedSiteQuery);
  return (
    <AdminSection title="Theme" description="The colours of every page, and of the icons.">
      {isPending && <div role="status" aria-label="Loading the theme" className="skeleton h-96" />}
      {data ? (
        <ThemeForm saved={{ ...DEFAULT_THEME, ...data.theme }} />
      ) : (
        error && <LoadError title="Could not load the theme" error={error} retry={refetch} />
      )}
    </AdminSection>
  );
}
