/** A sum of money in a text. */
export type Amount = { start: number; end: number; amount: number; sign: string };

const MAX_AMOUNTS = 600;
const pairs = (list: string) =>
  new Map(
    list
      .split(/,\s*/)
      .flatMap((entry) => entry.split(' ').map((key, _, [code = '']) => [key.toLowerCase(), code])),
  );

/** Each code, then the other ways to write it. */
const CURRENCIES =
  pairs(`USD US$ U$S $US dollars 美元, EUR € euro euros, GBP £, INR ₹ Rs Rs., JPY 円 JP¥, CNY 元 RMB CN¥,
  CAD C$ CA$ CDN$, AUD A$ AU$, NZD NZ$, SGD S$ SG$, HKD HK$, TWD NT$, MXN MX$, BRL R$, RUB ₽ руб руб. рублей,
  UAH ₴ грн, KRW ₩ 원, TRY ₺ TL, PLN zł, CZK Kč, HUF Ft, RON lei, ILS ₪, VND ₫ đ VNĐ, THB ฿ บาท, PHP ₱, NGN ₦, IDR Rp Rp.,
  MYR RM, KES KSh, KZT ₸, BDT ৳, BGN лв, CHF, SEK, NOK, DKK, ZAR, AED, SAR, BYN, ARS, COP, CLP, EGP, PKR`);
/** Signs that several currencies share, with the countries and languages that tell them apart. */
const SHARED_SIGNS = new Map([
  [
    '$',
    { usual: 'USD', places: pairs('AUD au, CAD ca, NZD nz, MXN mx, ARS ar, CLP cl, SGD sg, HKD hk, TWD tw') },
  ],
  ['¥', { usual: undefined, places: pairs('JPY jp ja, CNY cn zh') }],
  ['kr', { usual: undefined, places: pairs('SEK se sv, NOK no nb nn, DKK dk da') }],
]);
const DOLLARS = 'USD|CAD|AUD|NZD|SGD|HKD|TWD|MXN|ARS|CLP|COP';
const STATED_DOLLAR = new RegExp(
  `(?:[Pp]rices?|[Pp]ricing|[Aa]mounts|[Bb]illed|[Pp]recios)\\b[^.\\n]{0,40}\\b(${DOLLARS})\\b`,
);
/** In lower case, or before a number, these are more often something else. */
const ALSO_WORDS = /^(try|Try|php|ft|cop|ron|Ron|rm|sar)$/;
const NEVER_FIRST = /^(PHP|TRY|TL|Ft|lei|dollars|đ|元|円|원)$/i;

const SIGN = [...CURRENCIES.keys(), '$', '¥', '￥', 'kr', 'kr.']
  .toSorted((a, b) => b.length - a.length)
  .map((sign) => sign.replace(/[$.]/g, '\\$&'))
  .join('|');
const NUMBER = /\d{1,3}(?:[ '’]\d{3}(?!\d))+(?:[.,]\d\d)?|\d+(?:[.,]\d+)*/g;
const SIGN_BEFORE = new RegExp(`(?:^|[^a-zа-я])(${SIGN})(\\s?)$`, 'i');
const SIGN_AFTER = new RegExp(`^(?:[.,][-–]|:-)?(\\s?)(${SIGN})(?![a-zа-яà-ỹ])`, 'i');
const SPLIT_CENTS = /^\s?[.,]\s?(\d\d)(?![\d%])/;
const CODE_AFTER = new RegExp(`^\\s?\\(?(${DOLLARS})\\b\\)?`);
const MILLIONS = /^(?:[MB]\b|bn\b|\s?(?:million|billion|trillion|mio|lakh|crore|cr\b|万|億|亿|만))/i;

/** A last separator marks decimals, unless three digits follow it: "1,299" and "1.299" are both over a thousand. */
function toNumber(written: string) {
  const digits = written.replace(/[ '’]/g, '');
  const { 1: whole = digits, 2: rest = '' } = /^(.*)[.,](\d+)$/.exec(digits) ?? [];
  const isGrouped = rest.length === 3 && whole !== '0';
  return Number(`${whole.replace(/[.,]/g, '')}${isGrouped ? '' : '.'}${rest}`);
}

function readAmount(text: string, from: number, written: string, taken: number): Amount | undefined {
  let end = from + written.length;
  const following = () => text.slice(end, end + 14);
  const cents = /^\d+$/.test(written) ? SPLIT_CENTS.exec(following()) : null;
  end += cents?.[0].length ?? 0;
  const isThousands = /^k\b/i.test(following()) && !/^kč/i.test(following());
  if (isThousands) end++;
  if (MILLIONS.test(following()) || following().startsWith('%')) return;

  const number = toNumber(written + (cents ? `.${cents[1]}` : ''));
  const amount = isThousands ? Math.round(number * 1000) : number;
  const { 1: first, 2: space = '' } = SIGN_BEFORE.exec(text.slice(Math.max(taken, from - 10), from)) ?? [];
  const last = SIGN_AFTER.exec(following());
  const leads =
    first &&
    !NEVER_FIRST.test(first) &&
    !(space === '\n' && last && last[1] !== '\n' && /^[a-z]/i.test(first));
  const sign = leads ? first : last?.[2];
  if (!sign || ALSO_WORDS.test(sign)) return;
  if (leads) {
    const code = CODE_AFTER.exec(following());
    // "$9.990" is a rate in dollars, or thousands of pesos.
    if (/^(\$|£|usd)$/i.test(code?.[1] ?? sign) && /^[1-9]\d*\.\d{3}$/.test(written)) return;
    return {
      start: from - space.length - sign.length,
      end: end + (code?.[0].length ?? 0),
      amount,
      sign: code?.[1] ?? sign,
    };
  }
  end += last?.[0].length ?? 0;
  // In "Plan 2 $19" the sign belongs to the next number.
  if (
    last?.[1] &&
    (/^\d/.test(following()) ||
      (/^[$£₹]$/.test(sign) && /^\s\d/.test(following())) ||
      (last[1] === '\n' && /^ \d/.test(following())))
  )
    return;
  return { start: from, end, amount, sign };
}

export function findAmounts(text: string): Amount[] {
  const amounts: Amount[] = [];
  for (const { 0: written, index } of text.matchAll(NUMBER)) {
    const taken = amounts.at(-1)?.end ?? 0;
    if (index < taken || written.length > 15) continue;
    // "$19 500 credits" is not a grouped number: dollars and pounds group with commas.
    const number = /[$£]\s?$/.test(text.slice(Math.max(0, index - 2), index))
      ? written.replace(/ .*/, '')
      : written;
    const amount = readAmount(text, index, number, taken);
    if (amount && amounts.push(amount) === MAX_AMOUNTS) break;
  }
  return amounts;
}

/** The ISO 4217 code. A shared sign goes by what the page states, then the site's country, then its language. */
export function currencyOf(written: string, page: { text: string; url: URL; language: string }) {
  const sign = written.toLowerCase().replace('￥', '¥').replace('kr.', 'kr');
  const shared = SHARED_SIGNS.get(sign);
  if (!shared) return CURRENCIES.get(sign);
  const byCountry = shared.places.get(page.url.hostname.split('.').at(-1) ?? '');
  const usual = /\bpesos\b/i.test(page.text) ? undefined : shared.usual;
  if (sign === '$') return STATED_DOLLAR.exec(page.text)?.[1] ?? byCountry ?? usual;
  const script = /[ぁ-ん]/.test(page.text) ? 'ja' : /[一-龥]/.test(page.text) ? 'zh' : '';
  return shared.places.get(script) ?? byCountry ?? shared.places.get(page.language.slice(0, 2).toLowerCase());
}
