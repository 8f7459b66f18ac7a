// The tools for shaders. A cell loads this when it first shows a shader, or its picture is clicked.
import './shader.css';
import { el } from '../cell/dom';
import type { LiveCell } from '../cell/live-cell';
import { bindDiagnostics } from './diagnostics';
import { editingTools } from './editing';
import { bindPicking } from './inspector/picking';
import { Shaders } from './shaders';
import { bindSliders } from './sliders';

/** Fills a panel, and gives the function that brings it up to date. */
export type Panel = (element: HTMLElement, shaders: Shaders) => () => void;

function addPanel(shaders: Shaders, label: string, load: () => Promise<{ default: Panel }>): void {
  const element = el('div', { class: 'shader-panel' });
  let opened: Promise<() => void> | undefined;
  const update = async (): Promise<void> =>
    (await (opened ??= load().then((panel) => panel.default(element, shaders))))();
  shaders.live.code.addTab(label, element, update);
  shaders.onChange(() => element.hidden || update());
}

export default function plugIn(live: LiveCell): void {
  const shaders = new Shaders(live);
  for (const file of shaders.tabs) live.code.editors.get(file)!.extend(editingTools(shaders, file));
  live.on('texts', () => shaders.anticipate(live.files));
  bindDiagnostics(shaders);
  bindSliders(shaders);
  if (live.stage) bindPicking(shaders);
  if (shaders.tabs.length === 0) return;
  addPanel(shaders, 'WGSL', () => import('./panels/wgsl'));
  addPanel(shaders, 'Layout', () => import('./panels/layout'));
}
