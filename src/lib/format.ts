/** 999, 1.0K, 1.5M. */
export function formatCount(count: number) {
  if (count >= 999_950) return `${(count / 1_000_000).toFixed(1)}M`;
  return count > 999 ? `${(count / 1000).toFixed(1)}K` : String(count);
}

// A page's first use of Intl blocks a phone for a tenth of a second, so whole numbers and days do without it.
export const formatNumber = (value: number) =>
  Number.isSafeInteger(value)
    ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
    : value.toLocaleString('en-US');

export const plural = (count: number, noun: string, nouns = `${noun}s`) =>
  `${formatNumber(count)} ${count === 1 ? noun : nouns}`;

export const formatDate = (timestamp: string) =>
  new Date(timestamp).toLocaleDateString('en-US', { dateStyle: 'medium' });

/** The same day everywhere: for one with no time, and for any on a page that the server draws too. */
export function formatDay(day: string) {
  const [, date, month, year] = new Date(day).toUTCString().split(' ');
  return `${month} ${Number(date)}, ${year}`;
}

export const formatMoment = (timestamp: string) =>
  new Date(timestamp).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });

export const formatRecentMoment = (timestamp: string) =>
  new Date(timestamp).toLocaleString('en-US', {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });

/** A year, a month or a day, no more precisely than it is given. */
export function formatPartialDate(date: string) {
  const [year = '', month, day] = date.split('-');
  if (!month) return year;
  return new Date(date).toLocaleDateString('en-US', {
    timeZone: 'UTC',
    year: 'numeric',
    month: 'long',
    day: day ? 'numeric' : undefined,
  });
}

export function hostOf(url: string) {
  try {
    return new URL(url).hostname.replace(/^www\./, '');
  } catch {
    return '';
  }
}

/** Without its scheme, `www.` and a closing slash. */
export const shortAddress = (url: string) => url.replace(/^https?:\/\/(www\.)?|\/$/gi, '');

export const countryName = (code: string) => new Intl.DisplayNames('en', { type: 'region' }).of(code) ?? code;
