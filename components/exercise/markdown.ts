// Markdown from an assignment, which anyone can write: no HTML, no images, and only links that are safe.
import type { Root as Html } from 'hast';
import { toDom } from 'hast-util-to-dom';
import { h } from 'hastscript';
import type { Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { mathFromMarkdown } from 'mdast-util-math';
import { toHast, type Handler } from 'mdast-util-to-hast';
import { gfmTable } from 'micromark-extension-gfm-table';
import { math } from 'micromark-extension-math';
import { rehypeKeepPunctuation } from '../../src/site/astro/line-breaks';
import { href } from '../../src/site/href';
import { el } from '../cell/dom';

const asText: Handler = (_, node) => ({ type: 'text', value: node.value ?? node.alt ?? '' });

const handlers: Record<string, Handler> = {
  html: asText,
  image: asText,
  imageReference: asText,
  text: (_, { value }) => ({ type: 'text', value: value.replace(/(?<=\p{L})'/gu, '’') }),
  // Stands where the formula will, so that its punctuation can be tied to it.
  inlineMath: (_, { value }) => h('span.katex', h('code.language-math', value)),
};

function parse(text: string): Root {
  return fromMarkdown(text, {
    extensions: [math(), gfmTable()],
    mdastExtensions: [mathFromMarkdown(), gfmTableFromMarkdown()],
  });
}

export async function typeset(view: Element): Promise<void> {
  const formulas = view.querySelectorAll<HTMLElement>('code.language-math');
  if (formulas.length === 0) return;
  const { default: katex } = await import('katex');
  for (const code of formulas) {
    const displayMode = code.classList.contains('math-display');
    const formula = el(displayMode ? 'div' : 'span');
    katex.render(code.textContent, formula, { displayMode, throwOnError: false, maxSize: 20 });
    (code.closest('pre, .katex') ?? code).replaceWith(formula);
  }
}

export async function markdown(text: string): Promise<HTMLElement> {
  const tree = toHast(parse(text), { handlers }) as Html;
  rehypeKeepPunctuation()(tree);
  const view = toDom(h('.prose', tree)) as HTMLElement;
  for (const link of view.querySelectorAll('a')) {
    const target = link.getAttribute('href') ?? '';
    if (/^\/\w/.test(target)) link.href = href(target);
    else if (!/^(https?|mailto):/.test(target)) link.removeAttribute('href');
  }
  await typeset(view);
  for (const listing of view.querySelectorAll('pre'))
    Object.assign(listing, { className: 'code plain', tabIndex: 0 });
  return view;
}
