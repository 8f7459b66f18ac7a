import { render, type ComponentChild } from 'preact';

/** One element, drawn once, for a library that asks for a node, as CodeMirror does for its widgets. */
export function detached<Type extends Element = HTMLElement>(view: ComponentChild): Type {
  const parent = document.createElement('div');
  render(view, parent);
  return parent.firstElementChild as Type;
}
