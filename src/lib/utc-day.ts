export const DAY_MS = 86_400_000;

/** As `2025-01-26`. The database counts days in UTC. */
export const utcDay = (daysFromNow = 0) =>
  new Date(Date.now() + daysFromNow * DAY_MS).toISOString().slice(0, 10);

/** Negative if `day` is past. */
export const daysUntil = (day: string, from = utcDay()) => (Date.parse(day) - Date.parse(from)) / DAY_MS;
