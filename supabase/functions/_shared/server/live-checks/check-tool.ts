import { LINK_WARNINGS, type LinkWarning } from '../../domain/link-health.ts';
import { assessUrl } from '../../domain/safety/assess-url.ts';
import type { SafetyResult } from '../../domain/safety/safety.ts';
import {
  type AdminScan,
  type StoredSafety,
  type ToolCheck,
  withVerdict,
} from '../../domain/safety/tool-check.ts';
import type { Dependencies } from '../dependencies.ts';
import { HttpError } from '../http.ts';
import { isRecord } from './ask-service.ts';
import { checkAddress, isStale } from './check-address.ts';

/** What `get_tool_scan` returns. */
type Stored = {
  url: string;
  isDraft?: boolean;
  safety: StoredSafety;
  warning: LinkWarning | null;
  scan: { reason: string | null; details: unknown; isOverride: boolean; isFresh: boolean } | null;
};

/** Scans a tool's stored address and stores the verdict. A visitor is given an unexpired scan, if there is one. */
export async function checkTool(
  toolId: number,
  origin: AdminScan | 'visitor',
  dependencies: Dependencies,
  caller = '',
): Promise<ToolCheck> {
  const before = await dependencies.rpc<Stored>('get_tool_scan', { p_tool_id: toolId });
  if (before.isDraft && origin === 'visitor') throw new HttpError(404, 'PT404', 'This tool does not exist.');
  const rules = assessUrl(before.url);
  if (origin === 'visitor' && before.scan?.isFresh && !needsAskingAgain(before)) {
    return answer({ ...(checksOf(before) ?? rules), fromCache: true }, before);
  }

  const { result, checkedAt } = await checkAddress(before.url, dependencies, {
    fresh: origin !== 'visitor',
    caller,
  });
  const after = await dependencies.rpc<Stored>('store_tool_scan', {
    p_tool_id: toolId,
    p_url: before.url,
    p_origin: origin,
    p_rules: rules,
    ...(!result.error && { p_result: result, p_scanned_at: checkedAt }),
  });
  const earlier = result.error && checksOf(after);
  return answer(earlier ? { ...earlier, error: result.error } : result, after);
}

const needsAskingAgain = (stored: Stored) => !stored.scan?.isOverride && isStale(checksOf(stored));

// A row written by a script may hold anything.
function checksOf({ scan }: Stored) {
  const details = scan?.details;
  const isResult = isRecord(details) && Array.isArray(details.checkResults) && Array.isArray(details.details);
  return isResult ? (details as SafetyResult) : undefined;
}

function answer(result: SafetyResult, { url, safety, scan, warning }: Stored): ToolCheck {
  return {
    ...withVerdict(result, safety, scan?.reason),
    ...(warning && safety.verdict === 'unchecked' && { reason: LINK_WARNINGS[warning], inDoubt: true }),
    tool: { url, safety, isOverridden: scan?.isOverride ?? false },
  };
}
