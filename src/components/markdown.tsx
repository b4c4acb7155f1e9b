import type { Root, RootContent } from 'mdast';
import { memo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import './markdown.css';

/** How a `###` heading and the text beneath it are set: see markdown.css. */
export type TopicLayout = 'columns' | 'rows' | 'cards' | 'questions';

/** The page has its own title, so headings start at h2. They skip no level, whatever the writer did. */
function levelHeadings() {
  return (tree: Root) => {
    let above: number[] = [];
    for (const node of tree.children) {
      if (node.type !== 'heading') continue;
      const depth = Math.max(node.depth, 2);
      above = [...above.filter((each) => each < depth), depth];
      node.data = { hName: `h${above.length + 1}` };
    }
  };
}

/** Wraps each `###` heading with what follows it. A question's is an element that opens. */
const groupTopics = (layout: TopicLayout) => (tree: Root) => {
  const nodes: RootContent[] = [];
  let topic: RootContent[] | undefined;
  for (const node of tree.children) {
    if (node.type === 'heading' && node.depth <= 3) topic = undefined;
    if (node.type === 'heading' && node.depth === 3) {
      const isQuestion = layout === 'questions';
      if (isQuestion) node.data = { hName: 'summary' };
      topic = [];
      const data = { hName: isQuestion ? 'details' : 'div', hProperties: { className: ['topic'] } };
      nodes.push({ type: 'blockquote', data, children: topic } as RootContent);
    }
    (topic ?? nodes).push(node);
  }
  tree.children = nodes;
};

const COMPONENTS: Components = {
  // One inside a quotation or a list.
  h1: 'h2',
  // A picture would tell another host of every reader.
  img: ({ alt }) => alt,
  a({ href = '', children }) {
    if (!href) return children;
    // A path with a dot names a file, for which the app has no page.
    if (/^\/(?![/\\])[^.]*$/.test(href)) return <Link to={href}>{children}</Link>;
    return (
      <a href={href} rel="noreferrer">
        {children}
      </a>
    );
  },
};

/** HTML in it stays text, and a link that could run a script loses its address. */
export const Markdown = memo(({ text, layout }: { text: string; layout: TopicLayout }) => (
  <div data-topics={layout} className="prose">
    <ReactMarkdown remarkPlugins={[remarkGfm, levelHeadings, [groupTopics, layout]]} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  </div>
));
