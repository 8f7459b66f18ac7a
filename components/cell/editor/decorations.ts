// What the cell draws on an editor's lines: a misuse's diff, faults, and where actors stand.
import { StateEffect, StateField, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { LineDiff } from '../../../src/cell/misuse';
import { el } from '../dom';

export interface Pointer {
  line: number;
  label: string;
}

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

class RemovedLines extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq({ text }: RemovedLines): boolean {
    return text === this.text;
  }

  toDOM(): HTMLElement {
    // The style sheet shows the text, so that it is never copied, searched or taken for part of the program.
    const lines = this.text
      .split('\n')
      .map((text) =>
        el('div', { class: 'cm-removed', 'data-text': text, style: `--indent:${text.search(/[^ ]|$/)}ch` }),
      );
    return el('div', { role: 'deletion' }, ...lines);
  }
}

export const diffLayer = layer<LineDiff>(({ line, removed, added }, doc) => {
  const widget = new RemovedLines(removed.join('\n'));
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
/** No shorter line wraps, even on a phone. */
const WRAPS_FROM = 32;
/** A call's opening bracket, the dot before a long name, and the late underscores of a long constant. */
const JOINTS = /(?<=\w)\((?=[\w.]{6})|(?<=\w{20})\((?!\))|\.(?=\w{20})|(?<=\w{20})_/g;

/** A wrapped line's rows hang under its indent, and it breaks at joints and not within a name. */
export const wrapping = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const ranges: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const indent = text.search(/[^ ]/);
    if (indent > 0) ranges.push(...onLine(doc, number, { style: `--indent:${indent}ch` }));
    if (text.length < WRAPS_FROM) continue;
    for (const { index } of text.matchAll(JOINTS))
      ranges.push(breakAfter.range(from + index, from + index + 1));
  }
  return Decoration.set(ranges);
});
