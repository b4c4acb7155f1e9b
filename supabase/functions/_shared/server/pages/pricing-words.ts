/** What a menu or a heading calls the prices, in the languages of most tools' sites. */
export const PRICING =
  'pricing|prices?|preise|tarifs?|tarification|prix|precios?|pre[cç]os?|prezzi|prijzen|priser|cennik|cen[ií]k|fiyatlar|fiyatland[ıi]rma|harga|bảng giá|цены|тарифы|стоимость|ціни|料金(?:プラン|表)?|価格|定价|价格|定價|價格|요금제?|가격';
export const PLANS =
  'plans?|planes|planos|piani|tarife|tarieven|abonnements?|subscriptions?|memberships?|packages|upgrade|premium|buy|purchase|套餐|会员';
export const FREE =
  'free|gratis|grátis|gratuit[eoa]?|kostenlos|kostenfrei|darmowy|za darmo|bezpłatny|zdarma|ücretsiz|miễn phí|бесплатн(?:о|ый)|безкоштовн(?:о|ий)|無料|フリー|免费|免費|무료';
export const TRIAL =
  /trial|\bdemo\b|\d+[- ](days?|weeks?|tage?|jours|días|dias|giorni|dni|дней|дня)|\d+ ?(日間|天)|first (\d+ )?month|\bbeta\b|evaluation|testphase|essai|prueba|\bteste\b|\bprova\b|пробн|トライアル|试用|体验|체험/i;

/** Matches any of these as whole words. */
export const anyOf = (...choices: string[]) =>
  new RegExp(`(?:^|[^a-z])(?:${choices.join('|')})(?![a-z])`, 'i');
