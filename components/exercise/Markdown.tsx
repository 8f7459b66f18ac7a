// Markdown from an assignment, which anyone can write: no HTML and no images.
import type { Root } from 'hast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { mathFromMarkdown } from 'mdast-util-math';
import { toHast, type Handler } from 'mdast-util-to-hast';
import { gfmTable } from 'micromark-extension-gfm-table';
import { math } from 'micromark-extension-math';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rehypeKeepPunctuation } from '../../src/site/astro/line-breaks';
import { Tree } from './Tree';

const asText: Handler = (_, node) => ({ type: 'text', value: node.value ?? node.alt ?? '' });

const handlers: Record<string, Handler> = {
  html: asText,
  image: asText,
  imageReference: asText,
  text: (_, { value }) => ({ type: 'text', value: value.replace(/(?<=\p{L})'/gu, '’') }),
  // Named as the formula will be, so that its punctuation can be tied to it.
  inlineMath: (_, { value }) => ({
    type: 'element',
    tagName: 'span',
    properties: { className: ['katex'] },
    children: [{ type: 'text', value }],
  }),
};

function treeOf(text: string): Root {
  const parsed = fromMarkdown(text, {
    extensions: [math(), gfmTable()],
    mdastExtensions: [mathFromMarkdown(), gfmTableFromMarkdown()],
  });
  const tree = toHast(parsed, { handlers }) as Root;
  rehypeKeepPunctuation()(tree);
  return tree;
}

export function Markdown({ text, class: look = '' }: { text: string; class?: string }): VNode {
  return (
    <div class={`prose ${look}`}>
      {useMemo(
        () => (
          <Tree of={treeOf(text).children} />
        ),
        [text],
      )}
    </div>
  );
}
