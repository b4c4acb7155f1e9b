import type { createRandom } from './random.ts';

const PRICES = [4, 5, 8, 9, 10, 12, 15, 19, 20, 29, 39, 49, 99];
const STANDARDS = [[], [], [], ['gdpr'], ['gdpr', 'soc2'], ['gdpr', 'soc2', 'hipaa']];

/** What reading a tool's site leaves behind: prices and claims, each with its source, its quote and its day. */
export function makeFacts(
  { next, pick }: ReturnType<typeof createRandom>,
  url: string,
  pricingModel: string | null,
) {
  const price = pricingModel !== 'free' && next() < 0.6 ? pick(PRICES) : null;
  const freePlan = next() < 0.6 ? pricingModel === 'free' || pricingModel === 'freemium' : null;
  const trains = pick([null, null, null, false, false, true]);
  const compliance = pick(STANDARDS);
  const stated = [
    ...(price === null ? [] : ['starting_price']),
    ...(freePlan === null ? [] : ['free_plan']),
    ...(trains === null ? [] : ['trains_on_data']),
    ...compliance,
  ];
  const byFact = (value: (fact: string) => object) =>
    Object.fromEntries(stated.map((fact) => [fact, value(fact)]));

  return {
    starting_price: price,
    price_currency: price && pick(['USD', 'USD', 'USD', 'EUR']),
    price_period: price && pick(['month', 'month', 'month', 'year']),
    free_plan: freePlan,
    trains_on_data: trains,
    compliance,
    sources: byFact((fact) => ({
      url: `${url}pricing`,
      quote: `A made-up sentence, about as long as a real one, that states the ${fact}.`,
    })),
    fact_checks: byFact(() => ({ confirmed_on: new Date().toISOString().slice(0, 10) })),
  };
}
