import { expect, test } from 'vitest';
import { renewalDays } from '#features/admin/sponsors/booking-form.ts';
import { reportCsv } from '#features/sponsor-report/report-days.ts';
import { utcDay } from '#lib/utc-day.ts';

test.each([
  ['ended', -40, -11, 0, 29],
  ['running', -5, 4, 5, 14],
  ['ended', -5, 4, 0, 9],
])('a booking that is %s, from day %i to %i, renews from day %i to %i', (status, first, last, start, end) => {
  expect(renewalDays({ status, first_day: utcDay(first), ends_on: utcDay(last) })).toEqual({
    start: utcDay(start),
    end: utcDay(end),
  });
});

test('a buyer’s file has each day that a booking has run, and no other', () => {
  const stopped = {
    name: '=Quill',
    first_day: '2030-12-01',
    ends_on: '2030-12-31',
    stopped_on: '2030-12-02',
    days: [{ day: '2030-12-02', impressions: 8, clicks: 1 }],
  };
  const future = { name: 'Ink', first_day: '2031-01-01', ends_on: null, stopped_on: null, days: [] };
  expect(reportCsv([stopped, future], '2030-12-10').split('\r\n').slice(1)).toEqual([
    `"'=Quill","2030-12-01","2030-12-31","2030-12-01","0","0",`,
    `"'=Quill","2030-12-01","2030-12-31","2030-12-02","8","1","12.5%"`,
    '',
  ]);
});
