import * as v from 'valibot';
import { RowId } from '../_shared/domain/row-id.ts';
import { storable } from '../_shared/domain/storable-text.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import { ADMIN_SCANS, type ServiceStatus } from '../_shared/domain/safety/tool-check.ts';
import { clientAddress, enforceRateLimit } from '../_shared/server/client-address.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { checkAddress } from '../_shared/server/live-checks/check-address.ts';
import { checkTool } from '../_shared/server/live-checks/check-tool.ts';
import { keysFromEnv } from '../_shared/server/live-checks/context.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';

const Body = v.object({
  url: v.optional(v.pipe(v.string(), v.maxLength(TOOL_LIMITS.url), storable)),
  toolId: v.optional(RowId),
  scan: v.optional(v.picklist(ADMIN_SCANS)),
  services: v.optional(v.literal(true)),
});

function serviceStatus({ env }: Dependencies): ServiceStatus {
  const { safeBrowsing, webRisk, urlhaus } = keysFromEnv(env);
  return {
    liveChecks: env.TOOLATLAS_OFFLINE !== '1',
    safeBrowsing: !!safeBrowsing,
    webRisk: !!webRisk,
    urlhaus: !!urlhaus,
  };
}

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    const { url, toolId, scan, services } = await readJson(request, Body);
    if (services) return serviceStatus(dependencies);

    if (scan) await requireAdmin(request, dependencies);
    else await enforceRateLimit('validate_url', request, dependencies);

    const caller = clientAddress(request, dependencies);
    if (toolId !== undefined) return checkTool(toolId, scan ?? 'visitor', dependencies, caller);
    if (url !== undefined) return (await checkAddress(url, dependencies, { caller })).result;
    throw new HttpError(422, 'invalid_input', 'Send a url or a toolId.');
  });
}
