import { render, type VNode } from 'preact';

/** One element, drawn once, for a library that asks for a node, as CodeMirror does for its widgets. */
export function detached<Type extends Element = HTMLElement>(view: VNode): Type {
  const parent = document.createElement('div');
  render(view, parent);
  return parent.firstElementChild as Type;
}
