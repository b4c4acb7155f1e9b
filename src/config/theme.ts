export type Scheme = 'dark' | 'light';

/** The rows of `app_theme`. */
export interface Theme {
  primary_gradient: string;
  secondary_text_color: string;
  secondary_text_color_hover: string;
  /** For visitors who have not chosen. */
  color_scheme: Scheme | 'device';
}

export const DEFAULT_THEME: Theme = {
  primary_gradient: 'linear-gradient(90deg, #5357b5, #6872cc, #ed3b4a, #a1333d)',
  secondary_text_color: '#a78bfa',
  secondary_text_color_hover: '#c4b5fd',
  color_scheme: 'dark',
};

/** The tokens of app/styles/tokens.css that code needs too; a test holds the two together. */
export const SCHEME_COLORS = {
  dark: { night: '#090a18', surface: '#111327', raised: '#1a1d38', ink: '#eef0ff', muted: '#a4a9cb' },
  light: { night: '#f8f8f9', surface: '#ffffff', raised: '#efeff2', ink: '#17181c', muted: '#53565f' },
};

/** Where no device can be asked, as for an icon. */
export const fixedScheme = ({ color_scheme: scheme }: Theme): Scheme =>
  scheme === 'light' ? scheme : 'dark';

export const gradientStops = (theme: Theme): string[] => theme.primary_gradient.match(/#[\da-f]{6}/gi) ?? [];
