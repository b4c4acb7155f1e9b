import * as v from 'valibot';
import { cleanUrl } from '../_shared/domain/address/clean-url.ts';
import { findBrandLogo } from '../_shared/domain/brand-logos.ts';
import { iconForCategory } from '../_shared/domain/category-keywords.ts';
import { pathParts } from '../_shared/domain/category-path.ts';
import { FORM_TEXTS } from '../_shared/domain/form-limits.ts';
import { unsafeAddress } from '../_shared/domain/import-batch.ts';
import { assessUrl } from '../_shared/domain/safety/assess-url.ts';
import { NO_CURRENCY_TEXT, withoutLeftovers } from '../_shared/domain/tool-draft.ts';
import { FileTool } from './file-tool.ts';

interface Judged {
  row?: object;
  reason?: string;
}

const SomeValues = v.partial(FileTool);

function refusal([issue]: [v.BaseIssue<unknown>, ...unknown[]]): Judged {
  const message = issue.message === FORM_TEXTS.missing ? 'It is missing.' : issue.message.slice(0, 200);
  return { reason: `${v.getDotPath(issue) ?? 'tool'}: ${message}` };
}

/** For each category that the tool may bring into being, by its name. */
const iconsFor = ({ category, other_categories = [] }: v.InferOutput<typeof SomeValues>) =>
  Object.fromEntries(
    [category, ...other_categories]
      .flatMap((path) => (path ? pathParts(path) : []))
      .map((name) => [name, iconForCategory(name)]),
  );

function judgeAddress(given: string) {
  const cleaned = cleanUrl(given);
  if (!cleaned.ok) return { reason: cleaned.message };
  const safety = assessUrl(cleaned.url);
  if (!safety.isSafe) return { reason: unsafeAddress(safety) };
  return { url: cleaned.url, safety_verdict: safety.verdict, safety_score: safety.securityScore };
}

/** The row to store, with the address rules' verdict, or why there is none. One bad tool does not stop its batch. */
export function judgeTool(given: unknown): Judged {
  const parsed = v.safeParse(FileTool, given, { abortEarly: true });
  if (!parsed.success) return refusal(parsed.issues);
  const tool = parsed.output;
  if (tool.starting_price && !tool.price_currency) return { reason: NO_CURRENCY_TEXT };
  const address = judgeAddress(tool.url);
  if (address.reason !== undefined) return address;
  const brand = findBrandLogo(address.url);
  const logo = tool.logo || (brand?.isExact ? brand.logo : null);
  return { row: { ...withoutLeftovers(tool), ...address, logo, category_icons: iconsFor(tool) } };
}

/** The same for some of a listed tool's values. The database checks how they go with the rest. */
export function judgeUpdate({
  id,
  version,
  values,
}: {
  id: number;
  version: string;
  values: unknown;
}): Judged {
  const parsed = v.safeParse(SomeValues, values, { abortEarly: true });
  if (!parsed.success) return refusal(parsed.issues);
  const changes = parsed.output;
  if (Object.keys(changes).length === 0) return { reason: 'The update has no values.' };
  const address = changes.url === undefined ? undefined : judgeAddress(changes.url);
  if (address?.reason !== undefined) return address;
  return { row: { id, version, values: { ...changes, ...address, category_icons: iconsFor(changes) } } };
}
