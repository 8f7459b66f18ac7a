// The bar under an editor. It gives the keyboard and touch all that a mouse gets by hovering and dragging.
import type { EditorState, Extension } from '@codemirror/state';
import { showPanel, type EditorView, type Panel } from '@codemirror/view';
import { signal } from '@preact/signals';
import { render, type ComponentChildren, type VNode } from 'preact';
import { counted } from '../../../src/text/counted';
import type { SignatureHelp } from '../../../src/hlsl/service-types';
import { hover, signatureHelp } from '../../../src/hlsl/services';
import { detached } from '../../ui/detached';
import { Button } from '../../ui/widgets';
import { PICTURE_FIRST_MS } from '../../../src/shader-tools/shaders';
import { colourAtCaret, ColourPicker, hexOfLiteral } from './colours';
import type { TextOf } from './help';
import { drag, nudge, numberAtCaret } from './numbers';

const IDLE = matchMedia('(hover: hover)').matches
  ? 'Drag a number to change it. Put the caret on a name to see its type.'
  : 'Tap a number to change it, or a name for its type.';

function signature({ signatures, activeParameter }: SignatureHelp): ComponentChildren {
  const { label, parameters } =
    signatures.find(({ parameters }) => parameters.length > activeParameter) ?? signatures[0];
  let [from, to] = [0, label.indexOf('(')];
  for (const parameter of parameters.slice(0, activeParameter + 1)) {
    from = label.indexOf(parameter, to);
    to = from + parameter.length;
  }
  const parts =
    activeParameter < parameters.length
      ? [label.slice(0, from), <b>{label.slice(from, to)}</b>, label.slice(to)]
      : [label];
  const others = signatures.length > 1 ? ` and ${counted(signatures.length - 1, 'other form')}` : '';
  return [<code>{parts}</code>, others];
}

/** A name's declaration if the reader has moved to it; while they type, the call around it comes first. */
function describe(state: EditorState, textOf: TextOf, typing: boolean): ComponentChildren {
  const [text, { head }] = [textOf(state), state.selection.main];
  const [name, call] = [hover(text, head), signatureHelp(text, head)];
  if (call && (typing || !name)) return signature(call);
  return name ? [<code>{name.code}</code>, ` ${name.info?.replaceAll('`', '') ?? ''}`] : IDLE;
}

function NumberTools({ view }: { view: EditorView }): VNode {
  function grab(event: PointerEvent): void {
    event.preventDefault();
    drag(view, numberAtCaret(view.state)!, event.clientX);
  }
  return (
    <span class="shader-number-tools">
      <Button
        class="quiet icon"
        aria-label="Decrease the number"
        title="Alt+↓"
        onClick={() => nudge(view, -1)}
      >
        −
      </Button>
      <span class="shader-grip" title="Drag sideways" aria-hidden="true" onPointerDown={grab} />
      <Button
        class="quiet icon"
        aria-label="Increase the number"
        title="Alt+↑"
        onClick={() => nudge(view, 1)}
      >
        +
      </Button>
    </span>
  );
}

function createBar(view: EditorView, textOf: TextOf): Panel {
  const description = signal<ComponentChildren>(IDLE);
  const colour = signal<string | undefined>(undefined);
  const onNumber = signal(false);
  const Bar = (): VNode => (
    <>
      <p>{description.value}</p>
      {colour.value && (
        <ColourPicker view={view} value={colour.value} position={() => view.state.selection.main.head} />
      )}
      {onNumber.value && <NumberTools view={view} />}
    </>
  );
  const dom = detached(<div class="shader-caret-bar" />);
  render(<Bar />, dom);
  let describing: ReturnType<typeof setTimeout> | undefined;
  return {
    dom,
    update({ state, docChanged, selectionSet }) {
      if (!docChanged && !selectionSet) return;
      const literal = colourAtCaret(state);
      colour.value = literal && hexOfLiteral(state, literal);
      onNumber.value = Boolean(numberAtCaret(state));
      clearTimeout(describing);
      const show = (): void => void (description.value = describe(view.state, textOf, docChanged));
      describing = setTimeout(show, docChanged ? PICTURE_FIRST_MS : 0);
    },
    destroy() {
      clearTimeout(describing);
      render(null, dom);
    },
  };
}

export function caretBar(textOf: TextOf): Extension {
  return showPanel.of((view) => createBar(view, textOf));
}
