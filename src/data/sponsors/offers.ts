import { adminQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { Advertising } from './public-pages.ts';
import type { Offer } from './types.ts';

/** `admin_save_advertising` and the table check the same numbers. */
export const OFFER_LIMITS = { offers: 6, title: 80, price: 40, description: 500, paymentUrl: 2048 };

export const adminAdvertisingQuery = adminQuery<Advertising>('get_advertising');

export const useSaveAdvertising = () =>
  useAdminMutation({
    mutationFn: ({ offers, showsTraffic }: { offers: Offer[]; showsTraffic: boolean }) =>
      adminRpc('admin_save_advertising', {
        p_offers: offers.map((offer) => ({ ...offer })),
        p_shows_traffic: showsTraffic,
      }),
    success: { title: 'Advertise page saved' },
    failure: 'Could not save the Advertise page',
  });
