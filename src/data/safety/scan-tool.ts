import { REASONS } from '#domain/safety/safety.ts';
import type { AdminScan, ToolCheck } from '#domain/safety/tool-check.ts';
import type { Toast } from '#lib/toast.ts';
import { adminFunction, adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { noteVerdicts } from './seen-verdicts.ts';

export async function scanTool(toolId: number, scan: AdminScan, signal?: AbortSignal) {
  const check = await adminFunction<ToolCheck>('validate-url', { toolId, scan }, { signal });
  noteVerdicts([check.tool], Date.now());
  return check;
}

function report(
  { error, isSafe, reason, securityScore, checkResults, tool }: ToolCheck,
  name: string,
): Toast {
  if (error) return { title: 'Scan incomplete', description: `${name}: ${error} Its verdict is unchanged.` };
  const fault = tool.isOverridden && checkResults.find(({ status }) => status === 'failed');
  if (fault) {
    const description = `${name}: ${fault.message} Your override still applies.`;
    return { title: 'Scan found a problem', description, destructive: true };
  }
  const description = `${name}: ${reason.replace(/\.$/, '')} (${securityScore}% safe).`;
  return { title: isSafe ? 'URL is safe' : 'URL is unsafe', description, destructive: !isSafe };
}

/** `mutate(tool)` scans it afresh and reports in a toast. */
export const useScanTool = (scan: Exclude<AdminScan, 'bulk'> = 'table') =>
  useAdminMutation({
    mutationFn: (tool: { id: number; name: string }) => scanTool(tool.id, scan),
    success: (check, { name }) => report(check, name),
    failure: REASONS.scanFailed,
  });

/** `mutate(tool)` marks its address safe for 30 days, unless the address has changed meanwhile. */
export const useOverrideScan = () =>
  useAdminMutation({
    mutationFn: (tool: { id: number; name: string; url: string }) =>
      adminRpc('admin_override_scan', { p_tool_id: tool.id, p_url: tool.url }),
    success: (_, { name }) => ({
      title: 'Marked as safe',
      description: `${name} counts as safe for 30 days.`,
    }),
    failure: 'Could not mark the URL as safe',
  });

export const useEndOverride = () =>
  useAdminMutation({
    mutationFn: (tool: { id: number; name: string }) =>
      adminRpc('admin_end_override', { p_tool_id: tool.id }),
    success: (_, { name }) => ({
      title: 'Override ended',
      description: `${name} is judged by its scans again.`,
    }),
    failure: 'Could not end the override',
  });
