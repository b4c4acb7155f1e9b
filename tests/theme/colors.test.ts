import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_THEME, SCHEME_COLORS } from '#config/theme.ts';
import { contrast } from '#lib/color.ts';
import { readableAccents, themeVariables } from '#lib/theme-colors.ts';

const TOKENS = readFileSync('src/app/styles/tokens.css', 'utf8');
const withAccent = (accent, hover = accent) => ({
  ...DEFAULT_THEME,
  secondary_text_color: accent,
  secondary_text_color_hover: hover,
});
const anyColor = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`);

test('contrast is measured as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54);
});

test('any accent can be read on every surface of both schemes', () => {
  const examples = ['#1e3a8a', '#000000', '#ffffff', '#0000ff', '#ffff00'].map((color) => [color, color]);
  fc.assert(
    fc.property(anyColor, anyColor, (accent, hover) => {
      for (const [scheme, { night, surface, raised }] of Object.entries(SCHEME_COLORS))
        for (const shown of Object.values(readableAccents(withAccent(accent, hover), scheme)))
          for (const ground of [night, surface, raised])
            expect(contrast(shown, ground)).toBeGreaterThanOrEqual(4.5);
    }),
    { examples },
  );
});

test('an accent that can be read is left as it is', () => {
  expect(readableAccents(DEFAULT_THEME, 'dark')).toEqual({ accent: '#a78bfa', hover: '#c4b5fd' });
  expect(readableAccents(withAccent('#1e3a8a'), 'light').accent).toBe('#1e3a8a');
});

test('a spoiled copy of the theme puts nothing but colours into the page', () => {
  const spoiled = { ...withAccent('url(/a)'), primary_gradient: 'url(/a)' };
  expect(JSON.stringify(themeVariables(spoiled))).not.toContain('url');
});

test('the stylesheet and the code agree on the colours that both know', () => {
  for (const [name, value] of Object.entries(themeVariables(DEFAULT_THEME)))
    expect(TOKENS).toContain(`${name}: ${value};`);
  const [light, dark] = TOKENS.split('@theme');
  for (const [text, colors] of [
    [light, SCHEME_COLORS.light],
    [dark, SCHEME_COLORS.dark],
  ])
    for (const [name, value] of Object.entries(colors)) expect(text).toContain(`--color-${name}: ${value};`);
});
