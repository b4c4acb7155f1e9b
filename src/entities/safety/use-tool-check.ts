import { useQuery, useQueryClient } from '@tanstack/react-query';
import { isGone } from '#data/api-error.ts';
import { isConfirmed, noteVerdicts } from '#data/safety/seen-verdicts.ts';
import { validateTool } from '#data/safety/validate-url.ts';
import { toolKeys } from '#data/tools/keys.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { SAFE_SCORE } from '#domain/safety/opens-directly.ts';
import { REASONS, type SafetyResult } from '#domain/safety/safety.ts';
import {
  hidesStoredCard,
  type StoredSafety,
  type ToolCheck,
  withVerdict,
} from '#domain/safety/tool-check.ts';
import { loadRules, failedCheck } from './local-checks.ts';

/** With no answer from the server, a broken rule decides; failing that, the newest verdict seen. */
async function judgeAlone({ url, safety }: ToolSummary): Promise<SafetyResult> {
  const rules = (await loadRules())?.(url);
  const known = rules ?? failedCheck(url, REASONS.unsafe);
  const isCondemned = rules?.isSafe === false && safety.verdict !== 'verified';
  // A stored copy may warn, but it vouches for nothing.
  const isHearsay = safety.verdict === 'verified' && !isConfirmed(url);
  const seen: StoredSafety = isHearsay ? { ...safety, verdict: 'unchecked', score: SAFE_SCORE } : safety;
  return { ...(isCondemned ? known : withVerdict(known, seen)), error: REASONS.verifyFailed };
}

/** Checks a tool's site for as long as its dialog is open. It ends in a result, or in null if the tool is gone. */
export function useToolCheck(tool: ToolSummary) {
  const queryClient = useQueryClient();
  return useQuery({
    queryKey: ['safety', 'tool', tool.id, tool.url],
    gcTime: 0,
    staleTime: 0,
    refetchOnReconnect: false,
    async queryFn({ signal }): Promise<(SafetyResult & Partial<ToolCheck>) | null> {
      const check = await validateTool(tool, signal).catch((error: Error) => error);
      if (check instanceof Error) return isGone(check) ? null : judgeAlone(tool);
      noteVerdicts([check.tool], Date.now());
      if (hidesStoredCard(check.tool.safety)) void queryClient.invalidateQueries({ queryKey: toolKeys.all });
      return check;
    },
  });
}
