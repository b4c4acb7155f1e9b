/** The built-in formats that change how a number reads. 5 to 8 show the computer's own currency, which the file does not name. */
export const BUILT_IN_FORMATS: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '#,##0',
  6: '#,##0',
  7: '#,##0.00',
  8: '#,##0.00',
  9: '0%',
  10: '0.00%',
  14: 'ymd',
  15: 'ymd',
  16: 'ymd',
  17: 'ym',
  22: 'ymd',
  37: '#,##0',
  38: '#,##0',
  39: '#,##0.00',
  40: '#,##0.00',
};

const DAY_MS = 86_400_000;
/** Quoted text, a bracketed code, an escaped or padding character, the digits, or any other character. */
const TOKEN = /"[^"]*"|\[[^\]]*\]|[\\_*].|General|[#0?][#0?,]*(?:\.[#0?]*)?|./gi;
const isDigits = (token: string) => /^(?:[#0?]|General$)/i.test(token);
/** Spreadsheets show 15 digits, which hides the noise of binary fractions. */
const general = (number: number) => String(Number(number.toPrecision(15)));

export type NumberFormat = (number: number) => string;

/** Writes a number as the sheet shows it: `"$"#,##0.00` makes "$19.90". A date is written year first. */
export function compileFormat(code: string, epoch: number): NumberFormat {
  const sections: string[][] = [[]];
  for (const token of code.slice(0, 255).match(TOKEN) ?? []) {
    if (token === ';') sections.push([]);
    else sections.at(-1)?.push(token);
  }
  const [positive = [], , zero] = sections;
  const has = (letter: string) => positive.some((token) => token.toLowerCase() === letter);
  if (has('y')) {
    const length = (has('d') ? 'YYYY-MM-DD' : has('m') ? 'YYYY-MM' : 'YYYY').length;
    return (days) => {
      const date = new Date(epoch + days * DAY_MS);
      return Number.isNaN(date.getTime()) ? general(days) : date.toISOString().slice(0, length);
    };
  }
  // Fractions, exponents, times and conditions are left as plain numbers.
  if (positive.filter(isDigits).length !== 1 || /\[[<>=]/.test(code) || has('s')) return general;
  const [writePositive, writeZero] = [
    compileSection(positive),
    zero?.join('').match(/"\p{L}/u) && compileSection(zero),
  ];
  return (number) =>
    number === 0 && writeZero ? writeZero(0) : (number < 0 ? '-' : '') + writePositive(Math.abs(number));
}

function compileSection(tokens: string[]): NumberFormat {
  const at = tokens.findIndex(isDigits);
  if (at < 0) return () => literal(tokens).trim();
  const [before, after] = [literal(tokens.slice(0, at)), literal(tokens.slice(at + 1))];
  const [whole = '', decimals = ''] = (tokens[at] ?? '').split('.');
  const [least, most] = [decimals.replace(/[^0]/g, '').length, Math.min(decimals.length, 20)];
  const scale = tokens.includes('%') ? 100 : 1;
  return (number) => {
    if (/general/i.test(whole)) return `${before}${general(number)}${after}`.trim();
    const [units = '', fraction = ''] = (
      Math.round(Number(general(number * scale * 10 ** most))) /
      10 ** most
    )
      .toFixed(most)
      .split('.');
    const shown = fraction.replace(/0+$/, '').padEnd(least, '0');
    const grouped = whole.includes(',') ? units.replace(/\B(?=(?:\d{3})+$)/g, ',') : units;
    return `${before}${grouped}${shown && '.'}${shown}${after}`.trim();
  };
}

function literal(tokens: string[]): string {
  const texts = tokens.map((token) => {
    if (token.startsWith('[')) return /^\[\$([^\]-]*)/.exec(token)?.[1] ?? '';
    return /^[_*]/.test(token) ? '' : token.replace(/^\\|"/g, '');
  });
  return texts.join('');
}
