import { READING_TIMEOUTS_MS, SITE_BATCH_SIZE, type SiteResult } from '../../domain/site-reading.ts';
import type { Sources } from '../../domain/tool-fields.ts';
import type { Dependencies } from '../dependencies.ts';
import { HttpError } from '../http.ts';
import { canReachControl } from '../live-checks/blame.ts';
import { firstOfEach } from './findings.ts';
import { askModel, hasModel } from './model-client.ts';
import { draftRequest, readDraft } from './model-draft.ts';
import { politeVisitor, type Visit } from './polite-visitor.ts';
import { readSite, type SiteReading } from './read-site.ts';

interface DueSite {
  id: number;
  name: string;
  url: string;
  sources: Sources;
  isUnsafe: boolean;
  askedModel: boolean;
}

const UNSAFE: Visit = { ok: false, message: 'Its verdict is unsafe, so it was not visited.' };

/** The model's prose leads the page's own blurb. Its facts only fill what the page reader left. */
async function withModel({ findings, pages, statesFacts }: SiteReading, dependencies: Dependencies) {
  const answer = await askModel(draftRequest(pages), dependencies);
  if ('problem' in answer) return { findings, wasAsked: false, problem: answer.problem };
  const draft = readDraft(answer.text, pages);
  if (!draft) return { findings, wasAsked: true, problem: 'Its answer was not the JSON that was asked for.' };
  return {
    findings: firstOfEach([...draft.texts, ...findings, ...(statesFacts ? draft.facts : [])]),
    wasAsked: true,
  };
}

async function store(tool: DueSite, site: SiteReading, dependencies: Dependencies): Promise<SiteResult> {
  const { id, name, url } = tool;
  const isModelDue =
    hasModel(dependencies.env) && !tool.askedModel && site.pages.some((page) => page.text.trim());
  const model = isModelDue ? await withModel(site, dependencies) : undefined;
  const problem = site.problem?.message;
  const proposals = await dependencies.rpc<number>('store_site_reading', {
    p_tool_id: id,
    p_url: url,
    p_findings: model?.findings ?? site.findings,
    p_quotes: site.quotes,
    p_problem: problem,
    p_asked_model: model?.wasAsked,
    p_model_problem: model?.problem,
  });
  return { id, name, url, proposals, problem, modelProblem: model?.problem };
}

/** Reads one batch of the sites that are due. Each is stored as it ends, so a call that is cut short loses little. */
export async function readSites(dependencies: Dependencies, limit = SITE_BATCH_SIZE): Promise<SiteResult[]> {
  const { env, network, rpc } = dependencies;
  const tools = await rpc<DueSite[]>('take_due_sites', { p_limit: limit });
  const siteUrl = env.TOOLATLAS_SITE_URL?.trim();
  const visit = politeVisitor({ network, siteUrl }, Date.now() + READING_TIMEOUTS_MS.site);

  let isConnected: Promise<boolean> | undefined;
  let ourTrouble: HttpError | undefined;
  const results = await Promise.all(
    tools.map(async (tool) => {
      const site = await readSite(tool, tool.isUnsafe ? () => Promise.resolve(UNSAFE) : visit);
      const silence = site.problem?.kind;
      // A silent site is named only if one that is known to work does answer.
      if (!silence || (await (isConnected ??= canReachControl(network))))
        return [await store(tool, site, dependencies)];
      await rpc('release_sites', { p_ids: [tool.id] });
      ourTrouble =
        silence === 'offline'
          ? new HttpError(503, 'offline', 'This server is in offline mode, so no site was read.')
          : new HttpError(
              503,
              'no_network',
              'This server cannot reach the internet, so the reading has stopped.',
            );
      return [];
    }),
  ).then((each) => each.flat());
  if (ourTrouble && results.length === 0) throw ourTrouble;
  return results;
}
