import type { Database } from '../../supabase/local/database.ts';
import type { Engine, Tool } from './engine.ts';

/** Replaces the catalogue with these names and descriptions. */
export async function ours(database: Database, tools: Tool[]): Promise<Engine> {
  await database.exec('delete from public.tools; delete from public.categories');
  await database.query(
    `insert into public.tools (id, name, url, description)
     select id, name, 'https://tool' || id || '.example/', description
     from json_to_recordset($1::text::json) t (id integer, name text, description text)`,
    [JSON.stringify(tools)],
  );
  await database.exec('analyze');
  async function idsOf(cards: string, argument: string | number) {
    const rows = await database.query<{ id: number }>(
      `select (card ->> 'id')::integer as id from jsonb_array_elements(${cards}) card`,
      [argument],
    );
    return rows.map(({ id }) => id);
  }
  return {
    search: (text) => idsOf("public.list_tools($1) -> 'tools'", text),
    related: ({ id }) => idsOf("public.get_tool($1) -> 'related'", id),
  };
}
