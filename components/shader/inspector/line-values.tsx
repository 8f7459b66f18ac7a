// Puts values under the lines of an editor.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { detached } from '../../ui/detached';
import type { Editor } from '../../ui/editor/editor';
import { Chips, type ChipContext } from './Chips';
import type { LineReadings } from '../../../src/shader-tools/inspector/readings';

class Values extends WidgetType {
  constructor(
    readonly line: LineReadings,
    readonly indent: number,
    readonly context: ChipContext,
  ) {
    super();
  }

  override get estimatedHeight(): number {
    return 26;
  }

  toDOM(): HTMLElement {
    return detached(<Chips line={this.line} indent={this.indent} context={this.context} />);
  }
}

const setValues = StateEffect.define<DecorationSet>();

const valuesField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (values, { effects, changes }) =>
    effects.findLast((effect) => effect.is(setValues))?.value ?? values.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function showValues(editor: Editor, lines: LineReadings[], context: ChipContext): void {
  const { view } = editor;
  const { doc } = view.state;
  if (!view.state.field(valuesField, false)) editor.extend(valuesField);
  const widgets = lines
    .filter(({ line }) => line <= doc.lines)
    .map((values) => {
      const { text, to } = doc.line(values.line);
      const widget = new Values(values, Math.max(0, text.replaceAll('\t', '    ').search(/\S/)), context);
      // Before the next line. After its own, CodeMirror can lose the line break when it reads typed text back.
      const isLast = to === doc.length;
      return Decoration.widget({ widget, block: true, side: isLast ? 1 : -1 }).range(isLast ? to : to + 1);
    });
  view.dispatch({ effects: setValues.of(Decoration.set(widgets)) });
}
