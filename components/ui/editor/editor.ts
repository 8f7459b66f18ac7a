// One file's editor. The file's name chooses its language.
import './editor.css';
import './lines.css';
import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyField, historyKeymap, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import {
  Annotation,
  Compartment,
  EditorState,
  StateEffect,
  type Extension,
  type Line,
} from '@codemirror/state';
import { EditorView, keymap, lineNumbers, tooltips, type BlockInfo } from '@codemirror/view';
import { h } from 'preact';
import { smallestChange } from '../../../src/text/edits';
import type { LineDiff } from '../../../src/cell/misuse';
import { detached } from '../detached';
import { Prose } from '../widgets';
import type { Mark } from '../../../src/text/mark';
import type { Pointer } from './annotations';
import { apiHelp } from './api-help';
import { diffLayer, faultLayer, wrapping, pointerLayer, revealLayer } from './decorations';
import { cppLanguage, highlightStyle, hlslLanguage, typescriptLanguage } from './languages';
import type { Handover } from './Listing';
import { tabKey } from './tab-key';
import { languageOf } from './tokens';

export interface EditorOptions {
  file: string;
  text: string;
  /** It is in a C++ project. */
  cpp?: boolean;
  /** The project's texts, for the declarations of names. */
  others?(): string[];
  readOnly?: boolean;
  /** Whose text it is. Each owner has a history of its own, so that undoing never brings in another's text. */
  owner?: object;
  /** For the reader's own changes, not for `setText`. */
  onChange?(text: string): void;
  onRun?(): void;
}

/** Gives the height in the document that should be at the editor's top, to show this line. */
type Placing = (line: BlockInfo, margin: number, scroller: Element) => number;

const fromOutside = Annotation.define<boolean>();

const undoing = new Compartment();

const LANGUAGES = {
  typescript: [typescriptLanguage, apiHelp, indentUnit.of('  ')],
  hlsl: [hlslLanguage, indentUnit.of('    ')],
  cpp: [cppLanguage, indentUnit.of('    ')],
  text: [indentUnit.of('    ')],
};

export class Editor {
  readonly view: EditorView;
  /** The place that was last asked for. It is kept in sight until the reader moves. */
  private held?: { offset: number; place: Placing };
  private readonly resizes = new ResizeObserver(() => this.keepPlace());
  private owner?: object;
  /** The latest, once there have been any. */
  private marks?: Mark[];
  private readonly left = new WeakMap<object, { text: string; steps: unknown }>();

  constructor(parent: Element, options: EditorOptions) {
    const { file, text, cpp, others = () => [], owner, readOnly = false, onChange, onRun } = options;
    const language = languageOf(file, cpp) ?? 'text';
    this.owner = owner;
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        undoing.of(history()),
        EditorView.lineWrapping,
        wrapping,
        EditorView.scrollHandler.of((_, { head }) => this.scrollAsWanted(head)),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        // Before the completions, whose Escape would otherwise come first.
        tabKey,
        autocompletion({ icons: false, maxRenderedOptions: 8 }),
        tooltips({ position: 'fixed' }),
        LANGUAGES[language],
        syntaxHighlighting(highlightStyle),
        [diffLayer, faultLayer, pointerLayer, revealLayer].map(({ field }) => field),
        keymap.of([
          ...['Mod-Enter', 'Ctrl-Enter'].map((key) => ({ key, run: () => (onRun?.(), true) })),
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorState.readOnly.of(readOnly),
        EditorView.editorAttributes.of({ class: 'code-editor code-lines' }),
        EditorView.contentAttributes.of({
          'aria-label': file,
          'aria-description': 'Control+Enter runs. Once you type, Tab indents, and Escape then Tab leaves.',
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (!docChanged) return;
          this.held = undefined;
          if (!transactions.some((change) => change.annotation(fromOutside))) onChange?.(this.text);
        }),
      ],
    });
    if (language === 'cpp')
      import('./cpp-help').then(({ cppHelp }) => this.extend(cppHelp(others)), console.error);
    this.resizes.observe(this.view.scrollDOM);
    for (const type of ['wheel', 'pointerdown', 'keydown', 'focusin'])
      this.view.dom.addEventListener(type, () => (this.held = undefined), { capture: true, passive: true });
  }

  destroy(): void {
    this.resizes.disconnect();
    this.view.destroy();
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** One step of the editor's history, which leaves the cursor where it can. */
  setText(text: string, owner = this.owner): void {
    if (owner && owner !== this.owner) this.handTo(owner, text);
    if (text === this.text) return;
    const annotations = [fromOutside.of(true), isolateHistory.of('full')];
    this.view.dispatch({ changes: smallestChange(this.text, text), annotations });
  }

  extend(extension: Extension): void {
    this.view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  }

  mark(marks: Mark[]): void {
    this.view.dispatch({ effects: faultLayer.set(marks) });
    this.underline(marks).catch(console.error);
  }

  showDiffs(diffs: LineDiff[]): void {
    this.view.dispatch({ effects: diffLayer.set(diffs) });
  }

  point(pointers: Pointer[]): void {
    this.view.dispatch({ effects: pointerLayer.set(pointers) });
  }

  /** Lights a line and brings it into view. The page itself does not move. */
  reveal(line: number): void {
    this.view.dispatch({ effects: revealLayer.set([line]) });
    this.keepInView(line);
  }

  /** Scrolls as little as it must to show `line`, and the lines down to `last` if there is room. */
  keepInView(line: number, last = line): void {
    const { view } = this;
    this.scroll(this.line(line).from, ({ top }, margin, { scrollTop, clientHeight }) => {
      const { bottom } = view.lineBlockAt(this.line(last).from);
      return Math.min(
        top - margin,
        Math.max(scrollTop - view.documentPadding.top, bottom + margin - clientHeight),
      );
    });
  }

  /** Puts `offset` near the top, unless that would leave the later line `keep` out of sight. */
  scrollTo(offset: number, keep?: number): void {
    this.scroll(keep ? this.line(keep).from : offset, ({ bottom }, margin, { clientHeight }) =>
      Math.max(this.view.lineBlockAt(offset).top - margin, bottom + margin - clientHeight),
    );
  }

  scrollToLine(line: number, keep?: number): void {
    this.scrollTo(this.line(line).from, keep);
  }

  /** Carries on from the listing that stood here. */
  takeOver({ topLine, focused, click }: Handover): void {
    const { view } = this;
    if (focused) view.contentDOM.focus({ preventScroll: true });
    this.scroll(this.line(topLine).from, ({ top }) => top);
    if (!click) return;
    requestAnimationFrame(() =>
      view.dispatch({ selection: { anchor: view.posAtCoords(click, false) }, userEvent: 'select.pointer' }),
    );
  }

  /** Most programs have no fault, so what underlines one is fetched with the first. */
  private async underline(marks: Mark[]): Promise<void> {
    if (!this.marks && marks.length === 0) return;
    this.marks = marks;
    const { setDiagnostics } = await import('@codemirror/lint');
    const diagnostics = this.marks.map(({ line, column, message, severity }) => {
      const { from, to, text } = this.line(line);
      const start = Math.min(to, from + (column ? column - 1 : Math.max(0, text.search(/\S/))));
      const word = column ? this.view.state.wordAt(start) : undefined;
      const renderMessage = (): Node => detached(h('span', {}, h(Prose, { text: message })));
      return { from: start, to: word && word.to > start ? word.to : to, message, renderMessage, severity };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  private handTo(owner: object, first: string): void {
    const { view } = this;
    this.left.set(this.owner!, { text: this.text, steps: view.state.field(historyField) });
    this.owner = owner;
    const { text = first, steps } = this.left.get(owner) ?? {};
    view.dispatch({ effects: undoing.reconfigure([]) });
    this.setText(text);
    view.dispatch({ effects: undoing.reconfigure([history(), steps ? historyField.init(() => steps) : []]) });
  }

  /** Messages take their room from the editor, and must not push out of sight what the reader is at. */
  private keepPlace(): void {
    const { view, held } = this;
    if (held) return this.scroll(held.offset, held.place);
    if (!view.hasFocus) return;
    const { scrollDOM, defaultLineHeight } = view;
    const bottom = view.coordsAtPos(view.state.selection.main.head)?.bottom ?? 0;
    scrollDOM.scrollTop += Math.max(
      0,
      bottom + defaultLineHeight / 2 - scrollDOM.getBoundingClientRect().bottom,
    );
  }

  /** CodeMirror measures the wrapped lines round a place that it is asked to show, and then calls `scrollAsWanted`. */
  private scroll(offset: number, place: Placing): void {
    this.held = { offset, place };
    this.view.dispatch({ effects: EditorView.scrollIntoView(offset) });
  }

  /** Starts the view at a whole line, and leaves the page where it is. */
  private scrollAsWanted(offset: number): boolean {
    const { view, held: wanted } = this;
    if (wanted?.offset !== offset) return false;
    const { scrollDOM, defaultLineHeight } = view;
    const line = view.lineBlockAt(offset);
    const lowest = view.lineBlockAt(view.state.doc.length).bottom - scrollDOM.clientHeight;
    const height = Math.min(wanted.place(line, 2 * defaultLineHeight, scrollDOM), lowest);
    const { top } =
      view.viewportLineBlocks.find((block) => block.top >= Math.min(height - 2, line.top)) ?? line;
    scrollDOM.scrollTop = top && top + view.documentPadding.top;
    return true;
  }

  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(1, number), doc.lines));
  }
}
