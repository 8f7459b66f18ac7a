// Where prose, formulas and tables may break on a narrow screen, and what scrolls instead.
import type { Root as Html } from 'hast';
import { toText } from 'hast-util-to-text';
import { h } from 'hastscript';
import { SKIP, visit } from 'unist-util-visit';

const LONG_CELL = 40;
const LONG_NAME = 16;
const SHORT_CODE = 14;
const BEFORE_UNIT = /(?<=\d) (?=(ms|kB|KB|MB|GB|bytes)\b)/g;
const JOINT = /(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z\d]_)(?=[A-Za-z\d])/;

/** Tables and formulas scroll sideways on a phone, and the keyboard must be able to scroll them. */
export function rehypeScrollers(): (tree: Html) => void {
  return (tree) =>
    visit(tree, 'element', (node, index, parent) => {
      if (node.tagName === 'table') {
        parent!.children[index!] = h('.table-scroll', { tabIndex: 0 }, node);
      }
      if (String(node.properties.className) === 'katex-display') node.properties.tabIndex = 0;
    });
}

/** Browsers may break a line after a formula, which would strand its comma on the next. */
export function rehypeKeepPunctuation(): (tree: Html) => void {
  return (tree) =>
    visit(tree, 'element', (node, index, parent) => {
      const next = parent!.children[index! + 1];
      if (String(node.properties.className) !== 'katex' || next?.type !== 'text') return;
      const [punctuation] = /^[,.;:?!)]*/.exec(next.value)!;
      if (!punctuation) return;
      next.value = next.value.slice(punctuation.length);
      parent!.children[index!] = h('span.unbroken', node, punctuation);
    });
}

export function rehypeKeepUnits(): (tree: Html) => void {
  return (tree) =>
    visit(tree, (node) => {
      if (node.type === 'element' && node.tagName === 'code') return SKIP;
      if (node.type === 'text') node.value = node.value.replace(BEFORE_UNIT, '\u00a0');
    });
}

/** Short code, such as `[0, 1]`, reads as one word. */
export function rehypeKeepShortCode(): (tree: Html) => void {
  return (tree) =>
    visit(tree, { tagName: 'code' }, (code, _index, parent) => {
      if (parent?.type === 'element' && parent.tagName === 'pre') return;
      const text = toText(code);
      if (text.length <= SHORT_CODE && text.includes(' ')) code.properties.className ??= ['unbroken'];
    });
}

/** A sentence in a table keeps some width, and a long name breaks so that the other columns stay in view. */
export function rehypeFitCells(): (tree: Html) => void {
  return (tree) =>
    visit(tree, { tagName: 'td' }, (cell) => {
      if (toText(cell).length > LONG_CELL) cell.properties.dataLong = '';
      visit(cell, { tagName: 'code' }, (code) => {
        const name = toText(code);
        // Code with a class is a formula.
        if (name.length <= LONG_NAME || code.properties.className) return;
        const pieces = name.split(JOINT).flatMap((piece) => [h('wbr'), piece]);
        code.children = h('code', pieces.slice(1)).children;
      });
    });
}
