import type { Root, RootContent } from 'mdast';
import { memo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import './markdown.css';

/** How a `###` heading and the text beneath it are set: see markdown.css. */
export type TopicLayout = 'columns' | 'rows' | 'cards' | 'questions';

/** Wraps each `###` heading with what follows it. A question's is an element that opens. */
const groupTopics = (layout: TopicLayout) => (tree: Root) => {
  const nodes: RootContent[] = [];
  let topic: RootContent[] | undefined;
  for (const node of tree.children) {
    if (node.type === 'heading' && node.depth <= 3) topic = undefined;
    if (node.type === 'heading' && node.depth === 3) {
      const isQuestion = layout === 'questions';
      // Cards stand straight under the page's title, where an h3 would skip a level.
      node.data = { hName: isQuestion ? 'summary' : layout === 'cards' ? 'h2' : 'h3' };
      topic = [];
      const data = { hName: isQuestion ? 'details' : 'div', hProperties: { className: ['topic'] } };
      nodes.push({ type: 'blockquote', data, children: topic } as RootContent);
    }
    (topic ?? nodes).push(node);
  }
  tree.children = nodes;
};

const COMPONENTS: Components = {
  // The page has its own title.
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
    <ReactMarkdown remarkPlugins={[remarkGfm, [groupTopics, layout]]} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  </div>
));
