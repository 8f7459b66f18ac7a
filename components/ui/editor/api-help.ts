// Completion and hover text for sync programs, from the declarations. The data is fetched on first use.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';

import { syntaxTree } from '@codemirror/language';
import { EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { candidatesAt, type ApiIndex } from '../../../src/sandbox/editor/api-index';
import { fetchedIndex } from './fetched-index';
import { helpCard } from './help-card';
import { typescriptLanguage } from './languages';

const apiIndex = fetchedIndex<ApiIndex>('/api.json');

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/\w*/)!;
  const isMember = state.sliceDoc(word.from - 1, word.from) === '.';
  const inText = /comment|string|number|keyword/.test(syntaxTree(state).resolveInner(pos, -1).name);
  const isNewName = context.matchBefore(/\b(const|let|function) \w*/);
  const index = !inText && !isNewName && (explicit || word.text || isMember) && (await apiIndex());
  if (!index) return null;
  const options = candidatesAt(index, state.doc.toString(), word.from).map((help): Completion => ({
    label: help.name,
    info: () => helpCard(help.signature, help.doc),
    boost: /^[A-Z\d_]+$/.test(help.name) ? -1 : 0,
  }));
  const declared = state.doc.toString().matchAll(/\b(?:const|let|function) (\w+)|[(,] ?(\w+): [a-zA-Z]/g);
  const own = isMember
    ? []
    : Array.from(declared, ([, name, parameter]) => ({ label: name ?? parameter, boost: 1 }));
  return { from: word.from, options: [...own, ...options], validFor: /^\w*$/ };
}

async function hover({ state }: EditorView, position: number): Promise<Tooltip | null> {
  const word = state.wordAt(position);
  const index = word && (await apiIndex());
  if (!word || !index) return null;
  const name = state.sliceDoc(word.from, word.to);
  const help = candidatesAt(index, state.doc.toString(), word.from).find(
    (candidate) => candidate.name === name,
  );
  return help
    ? {
        pos: word.from,
        end: word.to,
        above: true,
        create: () => ({ dom: helpCard(help.signature, help.doc) }),
      }
    : null;
}

export const apiHelp = [
  typescriptLanguage.data.of({ autocomplete: complete }),

  hoverTooltip(hover),
  EditorView.domEventHandlers({ focus: () => void apiIndex() }),
];
