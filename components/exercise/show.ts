import '../../src/course/results.css';
import type { Element as Tree } from 'hast';
import { toDom } from 'hast-util-to-dom';
import { ruleHref } from '../../src/site/href';
import { el } from '../cell/dom';
import { typeset } from './markdown';

/** One of results-view.ts's trees in a page, with its formulas set and its rules linked. */
export function show(tree: Tree): HTMLElement {
  const view = toDom(tree) as HTMLElement;
  for (const code of view.querySelectorAll<HTMLElement>('[data-rule]')) {
    code.replaceChildren(el('a', { href: ruleHref(code.dataset.rule!), target: '_blank' }, code.textContent));
  }
  void typeset(view);
  return view;
}
