// Completion and hover text for C++, from the schema. An editor fetches this when it shows C++.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { cppCandidates, type CppHelp, type CppIndex } from '../../../src/cpp/completion';
import { fetchedIndex } from './fetched-index';
import { helpCard } from './help-card';
import { cppLanguage } from './languages';

const cppIndex = fetchedIndex<CppIndex>('/cpp-api.json');

const DECLARED = /\b(?!return\b|else\b)\w+[>*&\s]*[>*& ](\w{3,})(?=\s*[;=,()[{])/g;

/** `others` gives the texts of the program, in which a member's declaration may be. */
export function cppHelp(others: () => string[]): Extension {
  async function candidatesAt(state: EditorState, from: number): Promise<CppHelp[]> {
    const index = await cppIndex();
    return index ? cppCandidates(index, state.sliceDoc(0, from), [state.sliceDoc(from), ...others()]) : [];
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    const { from, text } = context.matchBefore(/\w*/)!;
    const isMember = Boolean(context.matchBefore(/(\.|->)\w*/));
    const inText = /comment|string|number|keyword/.test(syntaxTree(state).resolveInner(pos, -1).name);
    const isDirective = /^\s*#\s*(include|pragma)/.test(state.doc.lineAt(pos).text);
    if (inText || isDirective || !(explicit || text || isMember)) return null;
    const candidates = await candidatesAt(state, from);
    const options = candidates.map(({ name, signature, doc }): Completion => ({
      label: name,
      info: signature ? () => helpCard(signature, doc) : undefined,
      boost: /^[A-Z\d_]+$/.test(name) ? -1 : 0,
    }));
    const elsewhere = `${state.sliceDoc(0, from)} ${state.sliceDoc(pos)}`;
    const own = isMember ? [] : new Set(Array.from(elsewhere.matchAll(DECLARED), ([, name]) => name));
    const known = new Set(candidates.map(({ name }) => name));
    const declared = [...own].filter((name) => !known.has(name)).map((label) => ({ label, boost: 1 }));
    return { from, options: [...declared, ...options], validFor: /^\w*$/ };
  }

  async function hover({ state }: EditorView, position: number): Promise<Tooltip | null> {
    const word = state.wordAt(position);
    if (!word) return null;
    const name = state.sliceDoc(word.from, word.to);
    const help = (await candidatesAt(state, word.from)).find((candidate) => candidate.name === name);
    if (!help?.signature) return null;
    const create = (): { dom: HTMLElement } => ({ dom: helpCard(help.signature, help.doc) });
    return { pos: word.from, end: word.to, above: true, create };
  }

  return [
    cppLanguage.data.of({ autocomplete: complete }),
    hoverTooltip(hover),
    EditorView.domEventHandlers({ focus: () => void cppIndex() }),
  ];
}
