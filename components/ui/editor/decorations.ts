// What the cell draws on an editor's lines: a misuse's diff, faults, and where actors stand.
import { StateEffect, StateField, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { h } from 'preact';
import type { LineDiff } from '../../../src/cell/misuse';
import { detached } from '../detached';
import { indentOf, jointsOf, type Pointer } from './annotations';
import { RemovedLines } from './Listing';

interface Layer<Item> {
  field: StateField<DecorationSet>;
  set(items: Item[]): StateEffect<Item[]>;
}

function layer<Item>(decorate: (item: Item, doc: Text) => Range<Decoration>[], lasting = true): Layer<Item> {
  const effect = StateEffect.define<Item[]>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, { effects, changes, newDoc, docChanged, selection }) {
      const items = effects.findLast((candidate) => candidate.is(effect))?.value as Item[] | undefined;
      if (items)
        return Decoration.set(
          items.flatMap((item) => decorate(item, newDoc)),
          true,
        );
      return !lasting && (docChanged || selection) ? Decoration.none : decorations.map(changes);
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { field, set: (items) => effect.of(items) };
}

function onLine(doc: Text, line: number, attributes: Record<string, string>): Range<Decoration>[] {
  return line >= 1 && line <= doc.lines ? [Decoration.line({ attributes }).range(doc.line(line).from)] : [];
}

class RemovedWidget extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq({ text }: RemovedWidget): boolean {
    return text === this.text;
  }

  toDOM(): HTMLElement {
    return detached(h(RemovedLines, { lines: this.text.split('\n') }));
  }
}

export const diffLayer = layer<LineDiff>(({ line, removed, added }, doc) => {
  const widget = new RemovedWidget(removed.join('\n'));
  const place = line > doc.lines ? doc.length : doc.line(line).from;
  return [
    ...(removed.length > 0 ? [Decoration.widget({ widget, block: true, side: -1 }).range(place)] : []),
    ...Array.from({ length: added }, (_, index) => onLine(doc, line + index, { class: 'cm-added' })).flat(),
  ];
});

export const faultLayer = layer<{ line: number; severity: string }>(({ line, severity }, doc) =>
  onLine(doc, line, { class: `cm-${severity}-line` }),
);

export const pointerLayer = layer<Pointer>(({ line, label }, doc) =>
  onLine(doc, line, { class: 'cm-pointed', 'data-actors': label }),
);

export const revealLayer = layer<number>((line, doc) => onLine(doc, line, { class: 'cm-revealed' }), false);

const breakAfter = Decoration.mark({ class: 'cm-break' });

export const wrapping = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const ranges: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const style = indentOf(text);
    if (style) ranges.push(...onLine(doc, number, { style }));
    for (const joint of jointsOf(text)) ranges.push(breakAfter.range(from + joint, from + joint + 1));
  }
  return Decoration.set(ranges);
});
