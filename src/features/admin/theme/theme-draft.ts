import { gradientStops, type Theme } from '#config/theme.ts';
import { isHexColor, mix } from '#lib/color.ts';

export interface ThemeDraft {
  scheme: Theme['color_scheme'];
  angle: number;
  stops: string[];
  accent: string;
  hover: string;
}

export const toDraft = (theme: Theme): ThemeDraft => ({
  scheme: theme.color_scheme,
  angle: Number(/\d+/.exec(theme.primary_gradient)?.[0]),
  stops: gradientStops(theme),
  accent: theme.secondary_text_color,
  hover: theme.secondary_text_color_hover,
});

/** Nothing while a colour is half typed. */
export function toTheme({ scheme, angle, stops, accent, hover }: ThemeDraft): Theme | undefined {
  if (![...stops, accent, hover].every(isHexColor)) return undefined;
  return {
    primary_gradient: `linear-gradient(${angle}deg, ${stops.join(', ')})`,
    secondary_text_color: accent,
    secondary_text_color_hover: hover,
    color_scheme: scheme,
  };
}

/** Lighter and darker shades of one colour. */
export const shadesOf = (accent: string) => ({
  hover: mix(accent, '#ffffff', 0.15),
  stops: [mix(accent, '#ffffff', 0.25), mix(accent, '#ffffff', 0.1), accent, mix(accent, '#000000', 0.25)],
});
