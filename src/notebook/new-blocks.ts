// What a notebook and its blocks start as.
import shader from '../../content/playground/corners.hlsl?raw';
import draw from '../../content/playground/draw.ts?raw';
import { newKey } from './library';
import { UNTITLED, type Block, type Notebook } from './notebook';
import type { CellSettings } from './settings';

export const STARTER = draw.replace(/(screen|lake)\.hlsl/g, 'triangle.hlsl');

export type NewKind = Exclude<Block['kind'], 'exercise'>;

export const NEW_BLOCKS: { [Kind in NewKind]: Extract<Block, { kind: Kind }> } = {
  prose: { kind: 'prose', text: '' },
  cell: {
    kind: 'cell',
    id: 'cell',
    files: { 'main.ts': STARTER, 'triangle.hlsl': shader },
    settings: { show: { tab: 'triangle.hlsl' } },
  },
  file: { kind: 'file', name: 'common.hlsli', text: '' },
  predict: { kind: 'predict', question: '', options: ['', ''], answer: '' },
  question: {
    kind: 'question',
    id: 'question',
    title: '',
    prompt: '',
    rubric: [{ title: 'The answer is right', points: 2 }],
  },
};

export async function newCppCell(): Promise<Block> {
  const { default: frameLoop } = await import('../../content/reference/frame-loop.cpp?raw');
  const settings: CellSettings = { program: 'main.cpp', views: ['timeline'] };
  return { kind: 'cell', id: 'cell', files: { 'main.cpp': frameLoop }, settings };
}

export const NEW_NOTEBOOK: Notebook = { title: UNTITLED, blocks: [NEW_BLOCKS.prose, NEW_BLOCKS.cell] };

/** Students' answers are saved under a task's id, so a new task must not take that of one that was deleted. */
export function newStamp(): string {
  return `t${newKey().slice(0, 4)}`;
}

export function stamped(block: Block): Block {
  if (block.kind === 'question') return { ...block, id: `question-${newStamp()}` };
  if (block.kind !== 'cell' || !block.settings.task) return block;
  return { ...block, settings: { ...block.settings, task: { ...block.settings.task, stamp: newStamp() } } };
}
