// What every piece of Markdown gets, in a chapter or in a caption.
import type { RehypePlugins, RemarkPlugins } from '@astrojs/markdown-remark';
import type { Root as Html } from 'hast';
import type { TrustContext } from 'katex';
import type { Root } from 'mdast';
import type {} from 'mdast-util-mdx';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import { visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { hueNamed } from '../hues.ts';
import { contentError } from '../source.ts';
import {
  rehypeFitCells,
  rehypeKeepPunctuation,
  rehypeKeepShortCode,
  rehypeKeepUnits,
  rehypeScrollers,
} from './line-breaks.ts';
import { sourceOf } from './source-of.ts';

const KATEX = {
  macros: { '\\hue': '\\htmlClass{hue}{\\htmlData{hue=#1}{#2}}' },
  strict: (code: string) => (code === 'htmlExtension' ? 'ignore' : 'error'),
  trust(context: TrustContext): boolean {
    if (context.command === '\\htmlData') hueNamed(context.attributes['data-hue']);
    return context.command === '\\htmlData' || context.command === '\\htmlClass';
  },
};

/** Authors link from the site's root, wherever the site is deployed. */
function remarkBase(base: string): (tree: Root) => void {
  const moved = (url: string): string => url.replace(/^\/(?!\/)/, base);
  return (tree) =>
    visit(tree, (node) => {
      if ('url' in node) node.url = moved(node.url);
      if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
      if (!/^[a-z]/.test(node.name ?? '')) return;
      for (const attribute of node.attributes) {
        const isLink = 'name' in attribute && ['href', 'src'].includes(attribute.name);
        if (isLink && typeof attribute.value === 'string') attribute.value = moved(attribute.value);
      }
    });
}

/** Left alone, KaTeX prints a broken formula in red and carries on. */
function rehypeRefuseBrokenMaths(): (tree: Html, file: VFile) => void {
  return (_tree, file) => {
    const broken = file.messages.find(({ source }) => source === 'rehype-katex');
    if (!broken) return;
    const line = broken.ancestors?.findLast(({ position }) => position)?.position?.start.line;
    throw contentError(sourceOf(file, line), (broken.cause as Error).message);
  };
}

/** The index would hold a symbol three times (drawn, MathML, TeX), and column heads run into one word. */
function rehypeUnsearched(): (tree: Html) => void {
  return (tree) =>
    visit(tree, 'element', ({ tagName, properties }) => {
      if (tagName === 'thead' || String(properties.className) === 'katex') properties.dataPagefindIgnore = '';
    });
}

export function markdownPlugins(base: string): {
  remarkPlugins: RemarkPlugins;
  rehypePlugins: RehypePlugins;
} {
  return {
    remarkPlugins: [remarkMath, [remarkBase, base]],
    rehypePlugins: [
      // These see a formula as code, before it becomes many elements.
      rehypeKeepUnits,
      rehypeKeepShortCode,
      rehypeFitCells,
      [rehypeKatex, KATEX],
      rehypeRefuseBrokenMaths,
      rehypeScrollers,
      rehypeUnsearched,
      rehypeKeepPunctuation,
    ],
  };
}
