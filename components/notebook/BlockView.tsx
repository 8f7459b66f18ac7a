// A block in its place, with the author's tools around it while it is chosen.
import { useComputed } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NEW_BLOCKS, newCppCell, stamped, type NewKind } from '../../src/notebook/new-blocks';
import type { Block } from '../../src/notebook/notebook';
import { lazy } from '../ui/lazy';
import { Button, IconButton } from '../ui/widgets';
import { CellView } from './blocks/CellView';
import { ProseView } from './blocks/ProseView';
import { trouble, useDesk, type BlockProps } from './context';
import { sheet } from './sheets/sheet';

const KINDS: {
  [Kind in Block['kind']]: [name: string, View: ComponentType<BlockProps<Extract<Block, { kind: Kind }>>>];
} = {
  prose: ['Prose', ProseView],
  cell: ['Cell', CellView],
  file: ['Shared file', lazy(() => import('./blocks/FileView'))],
  predict: ['Prediction', lazy(() => import('./blocks/PredictionView'))],
  question: ['Question', lazy(() => import('./blocks/QuestionView'))],
  exercise: ['Exercise', lazy(() => import('./blocks/ExerciseView'))],
};

/** `index` is read when a button is pressed. */
export function Adder({ index, label }: { index?: number; label: string }): VNode {
  const desk = useDesk();
  const adding = (name: string, add: () => unknown): VNode => (
    <Button class="quiet" icon="plus" onClick={() => trouble.attempt(add)}>
      {name}
    </Button>
  );
  return (
    <div class="notebook-adder ui no-print" role="group" aria-label={label}>
      {(Object.keys(NEW_BLOCKS) as NewKind[]).map((kind) => [
        adding(KINDS[kind][0], () => desk.add(kind, index)),
        kind === 'cell' && adding('C++ cell', async () => desk.add(await newCppCell(), index)),
      ])}
      <Button class="quiet" icon="plus" onClick={() => (sheet.value = { name: 'book', index })}>
        From the book
      </Button>
    </div>
  );
}

function Tools({ at, block, writing }: BlockProps<Block>): VNode {
  const desk = useDesk();
  const { notebook } = desk;
  function makeTask(prompt: string): void {
    notebook.change(at, stamped({ ...NEW_BLOCKS.question, prompt }), 'Make prose a task');
    desk.go(desk.index, true);
  }
  return (
    <div class="notebook-tools ui no-print" role="group" aria-label="This block">
      {!writing && block.kind !== 'cell' && block.kind !== 'file' && (
        <Button class="quiet" onClick={() => desk.go(desk.index, true)}>
          Edit
        </Button>
      )}
      {block.kind === 'prose' && !block.images && (
        <Button class="quiet" onClick={() => makeTask(block.text)}>
          Make it a task
        </Button>
      )}
      <IconButton icon="forward" label="Move up" onClick={() => desk.move(-1)} />
      <IconButton icon="backward" label="Move down" onClick={() => desk.move(1)} />
      <IconButton icon="copy" label="Duplicate" onClick={() => trouble.attempt(() => desk.duplicate())} />
      <IconButton icon="close" label="Delete" onClick={() => desk.remove()} />
    </div>
  );
}

export function BlockView({ at }: { at: string }): VNode | null {
  const desk = useDesk();
  const element = useRef<HTMLElement>(null);
  const block = desk.notebook.block(at);
  const authoring = desk.authoring.value;
  const chosen = useComputed(() => desk.chosen.value === at).value && authoring;
  const writing = useComputed(() => desk.writing.value === at).value && authoring;
  const focusing = useComputed(() =>
    desk.focusing.value?.key === at ? desk.focusing.value : undefined,
  ).value;
  useLayoutEffect(() => {
    if (!focusing || !element.current) return;
    if (!focusing.inside || !element.current.contains(document.activeElement))
      element.current.focus({ preventScroll: true });
    element.current.scrollIntoView({ block: 'nearest' });
  }, [focusing]);
  if (!block) return null;
  const [name, View] = KINDS[block.kind] as [string, ComponentType<BlockProps<Block>>];
  const choose = (): void => desk.choose(at);
  return (
    <section
      ref={element}
      class={block.kind === 'cell' ? 'notebook-block wide' : 'notebook-block'}
      role="group"
      aria-label={authoring ? name : undefined}
      tabIndex={authoring ? 0 : -1}
      data-block={block.kind}
      data-chosen={chosen ? '' : undefined}
      // A press would close another block's field, and move the page from under the click that follows.
      onClickCapture={choose}
      onFocusIn={({ target }) => (target as Element).matches(':focus-visible') && choose()}
    >
      {chosen && <Tools at={at} block={block} writing={writing} />}
      <View at={at} block={block} writing={writing} />
      {chosen && <Adder label="Add below" />}
    </section>
  );
}
