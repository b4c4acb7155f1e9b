import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { summaryOf } from '#config/tool-titles.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { hasFreePlan } from '#domain/known-facts.ts';
import type { Price } from '#domain/price.ts';
import { factsUpdatedAt, PLATFORM_LABELS } from '#domain/tool-fields.ts';
import { previewOf } from './preview.ts';

/** Google takes only its own list of kinds. The first whose word begins one in the category's name counts. */
const KINDS = Object.entries({
  DeveloperApplication: /\b(cod(e|ing)|develop|programm)/i,
  DesignApplication: /\b(design|image|photo|3d|art\b)/i,
  MultimediaApplication: /\b(video|audio|music|voice|speech|podcast)/i,
  EducationalApplication: /\b(educat|study|tutor)/i,
  ReferenceApplication: /\b(research|search)/i,
  FinanceApplication: /\bfinanc/i,
  HealthApplication: /\b(health|fitness)/i,
  SecurityApplication: /\bsecurity/i,
  GameApplication: /\bgam(es?|ing)\b/i,
  TravelApplication: /\btravel/i,
  CommunicationApplication: /\b(chat|e-?mail|meeting|translat)/i,
  BusinessApplication: /\b(business|marketing|sales|productiv|writing|data|seo|automat|support|legal)/i,
});

/** UN/CEFACT's codes. */
const PERIOD_UNITS = { week: 'WEE', month: 'MON', year: 'ANN', once: undefined };

function paidOffer({ amount: price, currency: priceCurrency, period }: Price) {
  const unitCode = period && PERIOD_UNITS[period];
  return {
    '@type': 'Offer',
    price,
    priceCurrency,
    ...(unitCode && {
      priceSpecification: {
        '@type': 'UnitPriceSpecification',
        price,
        priceCurrency,
        referenceQuantity: { '@type': 'QuantitativeValue', value: 1, unitCode },
      },
    }),
  };
}

export function applicationData(site: Site, tool: ToolDetail) {
  // With no count the figure is the editor's, and a demo's ratings and prices are invented.
  const isRated = tool.rating_count > 0 && !site.demo;
  const offers = [
    ...(hasFreePlan(tool)
      ? [{ '@type': 'Offer', price: 0, priceCurrency: tool.price?.currency ?? 'USD' }]
      : []),
    ...(tool.price && !site.demo ? [paidOffer(tool.price)] : []),
  ];
  return {
    '@type': 'SoftwareApplication',
    name: tool.name,
    description: summaryOf(tool),
    url: site.siteUrl + paths.tool(tool),
    image: previewOf(site, tool)?.url,
    applicationCategory: KINDS.find(([, words]) => words.test(tool.category))?.[0],
    dateModified: factsUpdatedAt(tool),
    ...(tool.category_slug && { applicationSubCategory: tool.category }),
    ...(tool.safety.verdict === 'verified' && { sameAs: tool.url }),
    ...(tool.platforms.length > 0 && {
      operatingSystem: tool.platforms.map((each) => PLATFORM_LABELS[each]).join(', '),
    }),
    ...(tool.key_features.length > 0 && { featureList: tool.key_features }),
    ...(tool.company && { publisher: { '@type': 'Organization', name: tool.company } }),
    ...(offers.length > 0 && { offers: offers.length > 1 ? offers : offers[0] }),
    ...(isRated && {
      aggregateRating: {
        '@type': 'AggregateRating',
        ratingValue: tool.average_rating,
        ratingCount: tool.rating_count,
        bestRating: 5,
        worstRating: 1,
      },
    }),
  };
}
