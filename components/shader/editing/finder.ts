// Finds literals in an editor, outside comments and strings.
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension, Range } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView } from '@codemirror/view';

interface Span {
  from: number;
  to: number;
}

type Find<Found> = (line: string, start: number) => Found[];

/** A longer line is generated, and not worth searching. */
const LONGEST_LINE = 2000;

function onLine<Found extends Span>(state: EditorState, position: number, find: Find<Found>): Found[] {
  const { text, from } = state.doc.lineAt(position);
  if (text.length > LONGEST_LINE) return [];
  return find(text, from).filter(({ to }) => !/comment|string/.test(syntaxTree(state).resolve(to, -1).name));
}

export function foundAt<Found extends Span>(
  state: EditorState,
  at: number,
  find: Find<Found>,
): Found | undefined {
  return onLine(state, at, find).find(({ from, to }) => from <= at && at <= to);
}

export function decorateFound<Found extends Span>(
  find: Find<Found>,
  decorate: (found: Found) => Range<Decoration>,
): Extension {
  function decorationsOf({ state, viewportLineBlocks }: EditorView): DecorationSet {
    return Decoration.set(viewportLineBlocks.flatMap(({ from }) => onLine(state, from, find).map(decorate)));
  }
  return ViewPlugin.define(
    (view) => ({
      decorations: decorationsOf(view),
      update({ docChanged, viewportChanged, startState, state }) {
        if (docChanged || viewportChanged || syntaxTree(startState) !== syntaxTree(state))
          this.decorations = decorationsOf(view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
}
