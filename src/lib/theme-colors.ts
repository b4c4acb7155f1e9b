import { DEFAULT_THEME, gradientStops, SCHEME_COLORS, type Scheme, type Theme } from '#config/theme.ts';
import { contrast, darker, isHexColor, lighter, mix } from './color.ts';

const MIN_CONTRAST = 4.5;
/** Accent text stands at worst on a raised surface that the accent has tinted. */
const TINT = 0.12;

const stronger = (color: string, scheme: Scheme) => (scheme === 'dark' ? lighter(color) : darker(color));

const isReadable = (color: string, scheme: Scheme) =>
  contrast(color, mix(SCHEME_COLORS[scheme].raised, color, TINT)) >= MIN_CONTRAST;

/** The owner's accent and its hover, each changed no more than it takes to be read in that scheme. */
export function readableAccents(theme: Theme, scheme: Scheme) {
  // The database checks the values too, but a copy from browser storage could be anything.
  const { secondary_text_color: chosen, secondary_text_color_hover: hover } = theme;
  let accent = isHexColor(chosen) ? chosen : DEFAULT_THEME.secondary_text_color;
  while (!isReadable(accent, scheme)) accent = stronger(accent, scheme);
  if (isHexColor(hover) && isReadable(hover, scheme)) return { accent, hover };
  return { accent, hover: [1, 2, 3].reduce((color) => stronger(color, scheme), accent) };
}

/** The style variables that app/styles/tokens.css reads. */
export function themeVariables(theme: Theme): Record<string, string> {
  const dark = readableAccents(theme, 'dark');
  const light = readableAccents(theme, 'light');
  const stops = gradientStops(theme);
  return {
    '--primary-gradient': `linear-gradient(${Number(/\d+/.exec(theme.primary_gradient))}deg, ${stops.join(', ')})`,
    '--secondary-text-color': dark.accent,
    '--secondary-text-color-hover': dark.hover,
    '--light-accent': light.accent,
    '--light-accent-hover': light.hover,
    '--glow-left': stops[0] ?? '',
    '--glow-right': stops.at(-2) ?? '',
  };
}
