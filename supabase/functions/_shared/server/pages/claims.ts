import { quoteOf, sentencesWith } from './quote.ts';

export type Claim = { fact: 'trains_on_data' | 'gdpr' | 'soc2' | 'hipaa'; value: boolean; quote: string };

const STANDARDS = { gdpr: 'GDPR|DSGVO|RGPD', soc2: 'SOC[ -]?(?:2|II)', hipaa: 'HIPAA' };
/** What may stand between a standard and "compliant", as in "SOC 2 Type II, ISO 27001 and GDPR compliant". */
const LIST = `(?:[ ,&/+®()-]|and|und|et|type|II|I|[12]|ISO(?:/IEC)?|\\d{4,5}|CCPA|CPRA|PCI|DSS|FERPA|COPPA|PIPEDA|UK|EU|the|fully|${Object.values(STANDARDS).join('|')}){0,24}`;
const HEDGED =
  /\?|\b(in progress|in process|underway|pending|soon|planned|planning|roadmap|working (on|to|towards?)|pursuing|towards?|will|aims?|expected|ready|readiness|aligned|if|whether|helps?|helping|become|get|achieve|automate|need|must|should|how|what|why|guide|checklist|upcoming|Q[1-4]|your (company|business|organi[sz]ation|website|site|app)|(make|keep|stay)s?)\b/i;
/** A host's certificate is not the vendor's. */
const OF_A_SUPPLIER =
  /\b(providers?|vendors?|partners?|data ?cent(er|re)s?|infrastructure|hosted|hosting|AWS|Azure|Google Cloud|Stripe|sub-?processors?|competitors?|unlike)\b/i;
const LATER = /^\W{0,3}(coming soon|in progress|pending|planned|soon)\W{0,3}$/im;
const NEGATION = /\b(not|non|no|never|nicht|pas|without)\b|n[’']t\b/i;

const YOURS = `(?:your|customers?[’']?s?|users?[’']?|client)(?: \\w+)? (?:data|content|code|prompts|conversations|files|documents|inputs|information|recordings|meetings|images|photos)`;
const NOT = `(?:never|not|n[’']t|no|zero)`;
const USE = `(?:use[sd]?|using|shared?|sell|sold|stored?|be|ever|or|and|is|are|it|them|,| )`;
const NO_TRAINING = new RegExp(
  [
    `${NOT}(?: (?:ever|ai|model|llm))* train(?:s|ed|ing)?\\b[^.]{0,40}\\b(?:on|with|using) (?:any of )?${YOURS}`,
    `${NOT}${USE}{1,12}${YOURS}[^.]{0,30} (?:to train|for (?:\\w+ ){0,2}training)`,
    `${YOURS}[^.]{0,40}${NOT}${USE}{1,12}(?:to train|for (?:\\w+ ){0,2}training|trains)`,
  ].join('|'),
  'i',
);
const TRAINING = new RegExp(
  `\\bwe (?:may |do |also )?use ${YOURS}[^.]{0,30} to (?:improve and )?train (?:and improve )?our|${YOURS} (?:is|are|may be) used to train our`,
  'i',
);
const CONDITIONAL =
  /\?|\b(unless|without|except|opt[- ]?(in|out)|if|other (tools|companies)|third[- ]part(y|ies)|enterprise)\b/i;

const PATTERNS = Object.entries(STANDARDS).map(([fact, name]) => ({
  fact: fact as Claim['fact'],
  named: new RegExp(`\\b(?:${name})\\b`, 'gi'),
  stated: new RegExp(
    `(?:${name})${LIST}(?:compliant|certified|audited|attested|konform)|(?:compliant|compl(?:y|ies)|(?:in|full) compliance|certified|conforme) (?:with|to|for|under|au|con)${LIST}(?:${name})|\\bwe (?:have|hold|maintain|have achieved|have completed|achieved|completed)(?: an?| our)?${LIST}(?:${name})`,
    'i',
  ),
}));

/** Only what the vendor plainly says of itself: no denial, plan, question, condition or bare name of a standard. */
export function findClaims(text: string): Claim[] {
  const standards = PATTERNS.map(({ fact, named, stated }) => {
    const sentences = sentencesWith(text, named);
    const isPromised = sentences.some(
      ({ words, end }) =>
        /in progress|soon|pending|underway/i.test(words) || LATER.test(text.slice(end, end + 20)),
    );
    const found = sentences.flatMap((sentence) => {
      const { words } = sentence;
      const index = words.search(stated);
      if (index < 0 || HEDGED.test(words) || OF_A_SUPPLIER.test(words)) return [];
      const isDenied = /(\bnot|n[’']t) (yet |currently )?$/i.test(words.slice(0, index));
      if (!isDenied && (isPromised || NEGATION.test(words.slice(0, index)))) return [];
      return { ...sentence, value: !isDenied };
    });
    return { fact, found };
  });
  const training = sentencesWith(text, /\btrain/gi)
    .filter(({ words }) => !CONDITIONAL.test(words) && (NO_TRAINING.test(words) || TRAINING.test(words)))
    .map((sentence) => ({ ...sentence, value: !NO_TRAINING.test(sentence.words) }));

  return [{ fact: 'trains_on_data' as const, found: training }, ...standards].flatMap(({ fact, found }) => {
    const [shortest] = found.toSorted((a, b) => a.words.length - b.words.length);
    const quote = shortest && quoteOf(text, shortest.start, shortest.end);
    const isStated = fact === 'trains_on_data' || shortest?.value;
    return quote && isStated && found.every(({ value }) => value === shortest.value)
      ? { fact, value: shortest.value, quote }
      : [];
  });
}
