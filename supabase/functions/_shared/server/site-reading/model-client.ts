import * as v from 'valibot';
import { READING_TIMEOUTS_MS } from '../../domain/site-reading.ts';
import type { Dependencies, Environment } from '../dependencies.ts';
import { readBytes } from '../http.ts';

const DEFAULT_TOKENS_A_MONTH = 2_000_000;
/** Room for a model that reasons before it answers. */
const MAX_ANSWER_TOKENS = 2000;
const MAX_REPLY_BYTES = 256 * 1024;
/** Few enough for Chinese text, so that the estimate is not too low. */
const BYTES_A_TOKEN = 2;

const Completion = v.object({
  choices: v.tupleWithRest(
    [v.object({ message: v.object({ content: v.nullish(v.string(), '') }) })],
    v.unknown(),
  ),
  usage: v.fallback(
    v.optional(v.object({ total_tokens: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e9)) })),
    undefined,
  ),
});

export type Message = { role: 'system' | 'user'; content: string };
export type Answer = { text: string } | { problem: string };

export const hasModel = (env: Environment) => Boolean(env.TOOLATLAS_MODEL_URL?.trim());

function settingsOf(env: Environment) {
  const url = `${env.TOOLATLAS_MODEL_URL?.trim().replace(/\/+$|\/chat\/completions\/*$/, '')}/chat/completions`;
  const model = env.TOOLATLAS_MODEL?.trim();
  const cap = env.TOOLATLAS_MODEL_TOKENS?.trim() || String(DEFAULT_TOKENS_A_MONTH);
  if (!/^https?:/.test(url) || !URL.canParse(url))
    return { problem: 'TOOLATLAS_MODEL_URL is not a web address.' };
  if (!model) return { problem: 'Name the model in TOOLATLAS_MODEL.' };
  if (!/^\d{1,15}$/.test(cap)) return { problem: 'TOOLATLAS_MODEL_TOKENS is not a whole number.' };
  return { url, model, cap: Number(cap), key: env.TOOLATLAS_MODEL_KEY?.trim() };
}

/** The owner chose this address, which may be on their own machine, so the guard for strangers' addresses is not used. */
async function post({ url, key }: { url: string; key?: string }, body: object, signal: AbortSignal) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
    redirect: 'manual',
    signal,
  });
  return {
    status: response.status,
    text: new TextDecoder().decode(await readBytes(response, MAX_REPLY_BYTES)),
  };
}

/** One chat completion, within the month's cap. An estimate is spent first, so that calls at once cannot pass it. */
export async function askModel(
  messages: Message[],
  { env, rpc }: Pick<Dependencies, 'env' | 'rpc'>,
  timeoutMs = READING_TIMEOUTS_MS.model,
): Promise<Answer> {
  const settings = settingsOf(env);
  if (settings.problem !== undefined) return { problem: settings.problem };
  const bytes = new TextEncoder().encode(JSON.stringify(messages)).length;
  const estimate = Math.ceil(bytes / BYTES_A_TOKEN) + MAX_ANSWER_TOKENS;
  if (!(await rpc<boolean>('spend_model_tokens', { p_tokens: estimate, p_cap: settings.cap }))) {
    return { problem: "This month's tokens (TOOLATLAS_MODEL_TOKENS) are spent." };
  }
  const settle = (used: number) => rpc('spend_model_tokens', { p_tokens: used - estimate, p_cap: null });

  const signal = AbortSignal.timeout(timeoutMs);
  const send = (limit: string) =>
    post(settings, { model: settings.model, messages, [limit]: MAX_ANSWER_TOKENS }, signal);
  let reply: Awaited<ReturnType<typeof send>>;
  try {
    // Every compatible server obeys the older name, but OpenAI's reasoning models refuse it.
    reply = await send('max_tokens');
    if (reply.status === 400 && reply.text.includes('max_completion_tokens'))
      reply = await send('max_completion_tokens');
  } catch {
    // The estimate stays spent, since the call may have been billed.
    return { problem: signal.aborted ? 'No answer came in time.' : 'No whole answer came.' };
  }
  if (reply.status !== 200) {
    await settle(0);
    // Its own words are dropped, since they can quote the key.
    return { problem: `The service answered with status ${reply.status}.` };
  }

  const completion = v.safeParse(v.pipe(v.string(), v.parseJson(), Completion), reply.text);
  if (!completion.success) return { problem: 'The reply was unreadable.' };
  const { choices, usage } = completion.output;
  if (usage) await settle(usage.total_tokens);
  return { text: choices[0].message.content };
}
