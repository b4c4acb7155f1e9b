export interface Tool {
  id: number;
  name: string;
  description: string;
  /** The editor's section, which no engine sees. */
  task: string | null;
}

/** Each gives ids, the best first. */
export interface Engine {
  search: (text: string) => Promise<number[]>;
  related?: (tool: Tool) => Promise<number[]>;
}
