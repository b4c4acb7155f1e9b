/** Lengths in characters. The `tools` and `categories` tables check the same numbers. */
export const TOOL_LIMITS = {
  name: 120,
  url: 2048,
  logo: 2048,
  description: 500,
  detailedDescription: 5000,
  categoryName: 60,
  categoryIntroduction: 1000,
  otherCategories: 9,
  tags: 20,
  tag: 50,
  listItems: 20,
  listItem: 300,
  pricing: 500,
  company: 120,
  quote: 300,
  freePlanLimits: 300,
  price: 99_999_999,
} as const;

export const PRICING_LABELS = { free: 'Free', freemium: 'Freemium', trial: 'Free trial', paid: 'Paid' };
export type PricingModel = keyof typeof PRICING_LABELS;
export const PRICING_MODELS = Object.keys(PRICING_LABELS) as PricingModel[];

export const PLATFORM_LABELS = {
  web: 'Web',
  ios: 'iOS',
  android: 'Android',
  windows: 'Windows',
  macos: 'macOS',
  linux: 'Linux',
  extension: 'Browser extension',
};
export type Platform = keyof typeof PLATFORM_LABELS;
export const PLATFORMS = Object.keys(PLATFORM_LABELS) as Platform[];

export const PERIOD_LABELS = { week: 'A week', month: 'A month', year: 'A year', once: 'Once' };
export const PERIODS = Object.keys(PERIOD_LABELS) as (keyof typeof PERIOD_LABELS)[];
export const COMPLIANCE_LABELS = { gdpr: 'GDPR', soc2: 'SOC 2', hipaa: 'HIPAA' };

export type SourcedFact = 'starting_price' | 'free_plan' | 'trains_on_data' | keyof typeof COMPLIANCE_LABELS;
/** Where each fact is stated, and in what words. The quote may be empty. */
export type Sources = Partial<Record<SourcedFact, { url: string; quote: string }>>;

/** What a field of each kind holds. Null, or an empty list, is unknown. */
interface Kinds<Option = string> {
  requiredText: string;
  text: string | null;
  logo: string | null;
  category: number | null;
  categories: number[];
  tags: string[];
  /** Short sentences, such as features. */
  points: string[];
  /** A year, a month or a day: only as precise as it is known. */
  date: string | null;
  day: string | null;
  rating: number | null;
  amount: number | null;
  /** An ISO 4217 code. */
  currency: string | null;
  sources: Sources;
  choice: Option | null;
  choices: Option[];
  yesNo: boolean | null;
  /** Off unless the owner turns it on. */
  flag: boolean;
}
export type FieldKind = keyof Kinds;

export interface ToolField {
  kind: FieldKind;
  label: string;
  /** Of a text, in characters. */
  longest?: number;
  /** Of a choice: the label of each value. */
  options?: Record<string, string>;
  /** Makes it a fact to filter by: `p_<name>` to `list_tools`, and `?<name>=` in a shared link. */
  filter?: { name: string; label: string; asksForNo?: true };
  /** Visitors see it with its source, not in the plain list of facts. */
  isSourced?: true;
  /** What was sold on this site means nothing on another, so it is neither exported nor imported. */
  isSponsorship?: true;
}

/**
 * What the owner can say about a tool, named as the columns of `tools`. The validators, the form, import, export, the
 * filters and the list of facts derive from this. `private.tool_fields()` is its twin, and a test compares them.
 */
export const TOOL_FIELDS = {
  url: { kind: 'requiredText', label: 'Website URL', longest: TOOL_LIMITS.url },
  name: { kind: 'requiredText', label: 'Tool Name', longest: TOOL_LIMITS.name },
  category_id: { kind: 'category', label: 'Category' },
  other_category_ids: { kind: 'categories', label: 'Also in' },
  description: { kind: 'requiredText', label: 'Description', longest: TOOL_LIMITS.description },
  logo: { kind: 'logo', label: 'Logo URL' },
  image: { kind: 'logo', label: 'Screenshot URL' },
  tags: { kind: 'tags', label: 'Tags' },
  detailed_description: {
    kind: 'text',
    label: 'Detailed description',
    longest: TOOL_LIMITS.detailedDescription,
  },
  key_features: { kind: 'points', label: 'Key features' },
  use_cases: { kind: 'points', label: 'Use cases' },
  pros: { kind: 'points', label: 'Pros' },
  cons: { kind: 'points', label: 'Cons' },
  pricing_model: {
    kind: 'choice',
    label: 'Pricing model',
    options: PRICING_LABELS,
    filter: { name: 'pricing_model', label: 'Pricing' },
  },
  open_source: { kind: 'yesNo', label: 'Open source', filter: { name: 'open_source', label: 'Open source' } },
  has_api: { kind: 'yesNo', label: 'API', filter: { name: 'has_api', label: 'Has an API' } },
  platforms: {
    kind: 'choices',
    label: 'Platforms',
    options: PLATFORM_LABELS,
    filter: { name: 'platform', label: 'Platform' },
  },
  starting_price: { kind: 'amount', label: 'Starting price' },
  price_currency: { kind: 'currency', label: 'Currency' },
  price_period: { kind: 'choice', label: 'Billing period', options: PERIOD_LABELS },
  free_plan: { kind: 'yesNo', label: 'Free plan', isSourced: true },
  free_plan_limits: { kind: 'text', label: 'Limits of the free plan', longest: TOOL_LIMITS.freePlanLimits },
  trains_on_data: {
    kind: 'yesNo',
    label: 'Trains on your data',
    filter: { name: 'trains_on_data', label: 'Does not train on your data', asksForNo: true },
    isSourced: true,
  },
  compliance: {
    kind: 'choices',
    label: 'Compliance',
    options: COMPLIANCE_LABELS,
    filter: { name: 'compliance', label: 'Compliance' },
    isSourced: true,
  },
  sources: { kind: 'sources', label: 'Sources' },
  pricing: { kind: 'text', label: 'Pricing', longest: TOOL_LIMITS.pricing },
  company: { kind: 'text', label: 'Company', longest: TOOL_LIMITS.company },
  launch_date: { kind: 'date', label: 'Launch date' },
  rating: { kind: 'rating', label: "Editor's rating" },
  is_draft: { kind: 'flag', label: 'Draft' },
  publish_on: { kind: 'day', label: 'Publish on' },
  featured: { kind: 'flag', label: 'Featured' },
  sponsored: { kind: 'flag', label: 'Sponsored', isSponsorship: true },
  sponsor_starts_on: { kind: 'day', label: 'Sponsorship starts', isSponsorship: true },
  sponsor_ends_on: { kind: 'day', label: 'Sponsorship ends', isSponsorship: true },
} as const satisfies Record<string, ToolField>;

type Fields = typeof TOOL_FIELDS;
export type FieldName = keyof Fields;
/** The names of the fields whose definitions have this shape. */
export type FieldWith<Shape> = { [Name in FieldName]: Fields[Name] extends Shape ? Name : never }[FieldName];

export type ToolValues = {
  [Name in FieldName]: Kinds<
    Fields[Name] extends { options: infer Options } ? keyof Options : never
  >[Fields[Name]['kind']];
};

export const FIELD_NAMES = Object.keys(TOOL_FIELDS) as FieldName[];
export const fieldOf = (name: FieldName): ToolField => TOOL_FIELDS[name];

export const fieldsOfKind = <Kind extends FieldKind>(kind: Kind) =>
  FIELD_NAMES.filter((name) => fieldOf(name).kind === kind) as FieldWith<{ kind: Kind }>[];

export type FactName = FieldWith<{ filter: object }>;
/** The fields that visitors can filter by, which a tool's page and a comparison list as its facts. */
export const FACT_FIELDS = FIELD_NAMES.filter((name) => fieldOf(name).filter) as FactName[];

/** An object with a value for each of these fields. */
export const byField = <Name extends string, Value>(names: readonly Name[], valueOf: (name: Name) => Value) =>
  Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;

/** Nothing until a fact has been edited: the day of an install or an import says nothing of its facts' age. */
export const factsUpdatedAt = (tool: { created_at: string; updated_at: string }) =>
  Date.parse(tool.updated_at) > Date.parse(tool.created_at) ? tool.updated_at : undefined;
