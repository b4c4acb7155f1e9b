export type Period = 'week' | 'month' | 'year' | 'once';
/** What the words after an amount say it buys, and where they end. */
export type Terms = { period: Period | null; isPlan: boolean; end: number };

const END = '(?![a-zа-яà-ž])';
const PER = `(?:/ ?(?:per )?|(?:per|a|an|each|every|for|pro|par|por|al|ao|im|za|na|i|pr\\.?|в|за|на) |p/|每)(?:1 ?(?!m\\b)|one )?`;

/** `nouns` follow a slash or "per"; `adverbs` stand alone. */
const PERIODS = (
  [
    [
      'month',
      'months?|mo|mon|mth|mnth|m|monat|mois|mes|mês|mese|maand|mnd|md|mån|månad|måned|kk|mies|miesiąc|mc|msc|měsíc|měs|hó|lună|ay|bulan|bln|tháng|мес|месяц|міс|місяць|月|월|เดือน',
      'monthly|month|mo|pm|pcm|p\\.m|monatlich|mtl|mensuel(?:le)?|mensual(?:es)?|mensal|mensais|mensile|maandelijks|miesięcznie|měsíčně|aylık|ежемесячно|월|月額|月付|月费',
    ],
    [
      'year',
      'years?|yr|y|annum|jahr|an|année|año|ano|anno|jaar|år|rok|yıl|tahun|năm|год|рік|年|년',
      'yearly|annually|annual|year|pa|p\\.a|jährlich|annuel(?:le)?|anual(?:es)?|annuale|jaarlijks|rocznie|ročně|yıllık|ежегодно|年額|年付|年费',
    ],
    ['week', 'week|wk|woche|semaine|semana|settimana|неделю|周|週', 'weekly|wöchentlich'],
    [
      'once',
      'life(?:time)?|once|one[- ]time|ever|forever',
      'one[- ]?(?:time|off)|once|lifetime|pay once|single payment|up-?front|perpetual|einmalig|einmalzahlung|paiement unique|à vie|pago único|pagamento único|vitalício|una tantum|eenmalig|jednorazowo|навсегда|разово|買い切り|永久|终身|买断|一次性',
    ],
  ] as const
).map(([period, nouns, adverbs]) => ({
  period,
  follows: new RegExp(
    `^(?:${PER}(?:${nouns}|${adverbs})|(?:(?:billed|paid|charged) )?(?:${adverbs}))${END}`,
    'i',
  ),
  named: new RegExp(
    `(?:^|[^a-z])(?:${PER}(?:${nouns.replace(/\|(m|y|an|ever|life\(\?:time\)\?)(?=\||$)/g, '')})|${adverbs.replace(/\|(month|year|mo|pm|pa|once)(?=\|)/g, '')})${END}`,
    'i',
  ),
}));

const SEATS =
  'users?|seats?|members?|person|people|editors?|agents?|licen[sc]es?|developers?|dev|creators?|admins?|hosts?|accounts?|teams?|workspaces?|organi[sz]ations?|org|sites?|websites?|projects?|devices?|computers?|macs?|domains?|locations?|stores?|channels?|employees?|nutzer|benutzer|utilisateur|usuario|usuário|utente|gebruiker|użytkownika?|пользователя|ユーザー?|用户|人';
const PER_SEAT = new RegExp(`^(?:${PER}(?:[a-z]+ )??)?(?:${SEATS})${END}`, 'i');
const PER_OTHER = /^(?:\/ ?|per |each\b|pro |par |por |за |每)/i;
const FILLER =
  /^(?:[\s*+,.·•|()（）†–-]+|(?:usd|eur|gbp|cad|aud|ht|ttc|netto|brutto|net|only|flat|税込み?|税抜き?|税別)(?![a-z])|(?:(?:ex|excl?|inc|incl|plus|zzgl|inkl)\.? )?(?:vat|gst|tax|mwst|iva|btw)\b)/i;
const NOT_A_PLAN =
  /^(?:off\b|discount|credits?\b|(?:in|of) (?:\w+ )?(?:credits?|value|savings|usage|revenue)|free credit|saved|savings|value\b|worth|set-?up|onboarding|implementation|installation|deposit|bonus|extra\b|additional|add-?on|overage|revenue|mrr|arr\b|raised|earned|more\b|less\b|cheaper|x ?\d|for (?:the |your )?(?:first|1st|each|every|\d+ (?:days|weeks|months|years))|(?:first|1st) (?:\d+ )?(?:month|week|year)|quarterly|daily|hourly|an? (?:day|hour|minute)|every \d)/i;
const OTHER_PERIOD = /^(?:(?:billed|paid) )?(?:every \d|quarterly$|quarterly\n)/i;
/** After a period, most units are what a plan is sold by. These are not. */
const PER_EXTRA = /^(?:\/ ?|per |each )(?:extra|additional|add|\d|[gmt]i?b\b|v?cpu|core)/i;
const INTRODUCTORY =
  /^(?:for (?:the |your )?(?:first|1st) (?:\w+ )?(?:week|month|year)|(?:(?:first|1st)|for \w+) (?:\w+ )?(?:week|month|year)s?\W+then\b)/i;
const BILLING = /^[\s,(·*]{0,4}(?:when |if )?(?:billed|paid) (?:annually|yearly|monthly)\)?/i;
const REACH = 70;
const MAX_STEPS = 8;
/** A longer line after a price is a feature or a description, whatever its first word. */
const MAX_TERMS_LINE = 45;

export function readTerms(text: string, from: number): Terms {
  const terms: Terms = { period: null, isPlan: true, end: from };
  let place = from;
  for (let step = 0; step < MAX_STEPS; step++) {
    const ahead = text.slice(place, place + REACH);
    const rest = ahead.replaceAll('\n', ' ');
    const isNewLine = text.slice(terms.end, place).includes('\n');
    const isFeature =
      isNewLine &&
      !PER_OTHER.test(rest) &&
      !/^(billed|one[- ]time)/i.test(rest) &&
      (ahead.split('\n')[0]?.length ?? 0) > MAX_TERMS_LINE;
    if (INTRODUCTORY.test(rest)) return { ...terms, isPlan: false };
    if (isFeature) break;
    const found = terms.period ? undefined : PERIODS.find(({ follows }) => follows.test(rest));
    const mayBeSeat = !isNewLine || PER_OTHER.test(rest) || /^\w+ ?\//.test(rest);
    const length = (found?.follows.exec(rest) ?? (mayBeSeat ? PER_SEAT.exec(rest) : null))?.[0].length;
    // "Monthly reports" is a feature.
    if (
      found &&
      isNewLine &&
      /^(monthly|yearly|annual|weekly|lifetime) (?!sub|plan|bill|pay|fee|price|access|licen|deal|per)[a-z]/i.test(
        ahead,
      )
    )
      break;
    if (length) {
      terms.period ??= found?.period ?? null;
      terms.end = place += length;
      continue;
    }
    const filler = FILLER.exec(rest)?.[0].length;
    if (filler) {
      place += filler;
      continue;
    }
    const isJoined = /^\s?$/.test(text.slice(terms.end, place));
    const isRate =
      PER_OTHER.test(rest) &&
      (!isNewLine || /^(\/|per |each\b)/i.test(rest)) &&
      !/^\/ ?(\p{Sc}|$)/u.test(rest);
    const isOtherUnit = terms.period ? isJoined && PER_EXTRA.test(rest) : isRate || OTHER_PERIOD.test(ahead);
    terms.isPlan = !isOtherUnit && !(isJoined && !isNewLine && NOT_A_PLAN.test(rest));
    break;
  }
  terms.end += BILLING.exec(text.slice(terms.end, terms.end + REACH))?.[0].length ?? 0;
  return terms;
}

/** The one period that these words name, as a plan called "Lifetime" does. */
export function periodNamedIn(words: string): Period | null {
  const named = PERIODS.filter(({ named: pattern }) => pattern.test(words));
  return named.length === 1 ? (named[0]?.period ?? null) : null;
}
