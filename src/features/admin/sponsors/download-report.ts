import { clickRate } from '#data/sponsors/booking-texts.ts';
import type { Period, Sponsor } from '#data/sponsors/sponsorships.ts';
import { toCsv } from '#formats/export/to-csv.ts';
import { saveFile } from '#lib/save-file.ts';

const HEADER = [
  'tool',
  'url',
  'status',
  'starts_on',
  'ends_on',
  'from',
  'to',
  'impressions',
  'clicks',
  'click_rate',
  'buyer',
  'price',
  'currency',
  'stopped_on',
];

export function downloadReport(sponsors: Sponsor[], { from, to }: Period) {
  const rows = sponsors.map((sponsor) => {
    const { name, url, status, starts_on, ends_on, impressions, clicks } = sponsor;
    const sale = [sponsor.buyer?.name ?? null, sponsor.price, sponsor.currency, sponsor.stopped_on];
    return [
      name,
      url,
      status,
      starts_on,
      ends_on,
      from,
      to,
      impressions,
      clicks,
      clickRate(sponsor),
      ...sale,
    ];
  });
  saveFile('sponsors', 'csv', [toCsv(HEADER, rows)]);
}
