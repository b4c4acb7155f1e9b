import * as v from 'valibot';
import type { StoredTool } from '#data/tools/edit-tool.ts';
import { distinctTags, ToolDraftSchema } from '#domain/tool-draft.ts';
import {
  byField,
  FIELD_NAMES,
  fieldOf,
  type FieldKind,
  type FieldName,
  type FieldWith,
  type ToolValues,
} from '#domain/tool-fields.ts';

const KEPT_AS_THEY_ARE = { tags: [], categories: [], choices: [], flag: false, sources: {} };

/** What the controls hold: text, with a point to a line, but for the switches, the sources and the lists of chips and boxes. */
export type FormValues = {
  [Name in FieldName]: Name extends FieldWith<{ kind: keyof typeof KEPT_AS_THEY_ARE }>
    ? ToolValues[Name]
    : string;
};

export function toValues(given: Partial<StoredTool['draft']>) {
  const blanks: Partial<Record<FieldKind, unknown>> = KEPT_AS_THEY_ARE;
  return byField(FIELD_NAMES, (name) => {
    const blank = blanks[fieldOf(name).kind];
    if (blank !== undefined) return given[name] ?? blank;
    return [(given[name] ?? []) as string | number | boolean | string[]].flat().join('\n');
  }) as FormValues;
}

const asNumber = (text: string) => (text === '' ? null : Number(text));

const FROM_TEXT: Partial<Record<FieldKind, (text: string) => unknown>> = {
  category: asNumber,
  rating: asNumber,
  amount: asNumber,
  currency: (text) => text.toUpperCase(),
  points: (text) => text.split('\n'),
  choice: (text) => text || null,
  yesNo: (text) => (text === '' ? null : text === 'true'),
};

export const withTags = (tags: string[], typed: string) =>
  distinctTags([...tags, ...typed.split(',').map((tag) => tag.trim())].filter(Boolean));

export const changedFields = (before: FormValues, after: FormValues) =>
  FIELD_NAMES.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));

/** `newer` with the changes that lead from `base` to `mine`. */
export const combine = (base: FormValues, mine: FormValues, newer: FormValues): FormValues => ({
  ...newer,
  ...Object.fromEntries(changedFields(base, mine).map((name) => [name, mine[name]])),
});

/** Reads the controls into a draft. A fault in one line of a list is reported on the list's field. */
export const FormSchema = v.pipe(
  v.custom<FormValues>(() => true),
  v.rawTransform(({ dataset: { value: values }, addIssue, NEVER }) => {
    const draft = byField(FIELD_NAMES, (name) => {
      const read = FROM_TEXT[fieldOf(name).kind];
      return read ? read(values[name] as string) : values[name];
    });
    const sources = Object.entries(values.sources).filter(([, { url, quote }]) => url || quote);
    const result = v.safeParse(ToolDraftSchema, { ...draft, sources: Object.fromEntries(sources) });
    for (const { path, message } of result.issues ?? []) addIssue({ message, path: path && [path[0]] });
    return result.success ? result.output : NEVER;
  }),
);
