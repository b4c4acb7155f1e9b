// Every colour here is written as #rrggbb.

export const isHexColor = (text: string) => /^#[\da-f]{6}$/i.test(text);

const channels = (color: string) => [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));

const withChannels = (color: string, change: (channel: number, index: number) => number) =>
  `#${channels(color)
    .map((channel, index) => Math.max(0, Math.min(255, Math.floor(change(channel, index)))))
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;

/** `color` with a share of `other` in it. */
export const mix = (color: string, other: string, share: number) =>
  withChannels(color, (channel, index) => channel * (1 - share) + (channels(other)[index] ?? 0) * share);

// A step each. They keep a colour vivid, where mixing in white or black would grey it.
export const lighter = (color: string) => withChannels(color, (channel) => channel * 1.05 + 3);
export const darker = (color: string) => withChannels(color, (channel) => channel * 1.02 - 9);

function luminance(color: string) {
  const [red = 0, green = 0, blue = 0] = channels(color).map((channel) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it: from 1 to 21. */
export function contrast(first: string, second: string) {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
