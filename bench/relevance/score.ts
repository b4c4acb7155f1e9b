import type { Engine, Tool } from './engine.ts';
import { SENTENCES } from './sentences.ts';

const SEARCH_PLACES = 10;
const RELATED_PLACES = 5;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** For each kind of query, the share of the first places that hold a tool of the task. An empty place is a miss. */
export async function score(engine: Engine, tools: Tool[], tasks: string[]) {
  const taskOf = new Map(tools.map(({ id, task }) => [id, task]));
  const share = (ids: number[], task: string | null, places: number) =>
    ids.slice(0, places).filter((id) => taskOf.get(id) === task).length / places;

  async function ofTasks(templates: string[]) {
    const shares = [];
    for (const task of tasks) {
      for (const template of templates) {
        const text = template.replace('{task}', () => task.toLowerCase());
        shares.push(share(await engine.search(text), task, SEARCH_PLACES));
      }
    }
    return mean(shares);
  }
  async function ofTools(find: (tool: Tool) => Promise<number[]>) {
    const shares = [];
    for (const tool of tools.filter(({ task }) => task !== null && tasks.includes(task))) {
      const others = (await find(tool)).filter((id) => id !== tool.id);
      shares.push(share(others, tool.task, RELATED_PLACES));
    }
    return mean(shares);
  }

  return {
    "The task's name": await ofTasks(['{task}']),
    'In a sentence, tuning': await ofTasks(SENTENCES.tuning),
    'In a sentence, held out': await ofTasks(SENTENCES['held out']),
    'Related tools': engine.related && (await ofTools(engine.related)),
    '"alternative to" a tool': await ofTools(({ name }) => engine.search(`alternative to ${name}`)),
  };
}
