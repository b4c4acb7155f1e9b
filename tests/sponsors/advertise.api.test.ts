import { expect, it } from 'vitest';
import { ok } from '../support/clients.ts';
import { admin, codeOf, kit, useSellingSite } from './site.ts';

useSellingSite();

it('the Advertise page has the owner’s offers, and the traffic only if the owner shows it', async () => {
  const page = () => ok(kit.anon.rpc('get_advertising'));
  const save = (p_offers, p_shows_traffic) =>
    admin.rpc('admin_save_advertising', { p_offers, p_shows_traffic });
  await kit.sql(
    "insert into visit_daily_stats values ('2030-11-09', 500), ('2030-11-10', 7), ('2030-12-10', 90)",
  );
  expect(await page()).toEqual({ offers: [], traffic: null });

  const offer = {
    title: 'A month',
    price: '$200',
    description: '',
    payment_url: 'https://pay.example/a?b=1',
  };
  await ok(save([offer], true));
  for (const offers of [
    [{ ...offer, payment_url: 'javascript:alert(1)' }],
    [{}],
    [1],
    {},
    Array(7).fill(offer),
  ])
    expect(await codeOf(save(offers, false))).toBe('PT422');
  expect(await page()).toEqual({ offers: [offer], traffic: { days: 30, visits: 7, tools: 1, sponsors: 0 } });
  await ok(save([offer], false));
  expect((await page()).traffic).toBeNull();
});
