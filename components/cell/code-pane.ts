// The tabs and their editors. CodeMirror is fetched when the code is first shown.
import { diffsIn } from '../../src/cell/misuse';
import { el } from './dom';
import type { Editor } from './editor/editor';
import type { LiveCell } from './live-cell';

interface Tab {
  button: HTMLElement;
  panel: HTMLElement;
  onShow?(): void;
}

const PLUGINS = import.meta.glob<(live: LiveCell) => void>('../shader/plugin.ts', { import: 'default' });

/** About as many lines as an editor shows at first. */
const OPENING_LINES = 20;

let panelCount = 0;

export class CodePane {
  readonly editors = new Map<string, Editor>();
  active: string;
  private readonly tabs = new Map<string, Tab>();
  private opened?: Promise<void>;
  private plugged?: Promise<void>;
  private hadFindings = false;

  constructor(private readonly live: LiveCell) {
    this.active = live.cell.show.tab ?? live.cell.program;
    const list = live.part('tabs');
    for (const button of list.querySelectorAll('button'))
      this.register(button.textContent!, button, el('div'));
    list.addEventListener('keydown', (event) => this.moveByKey(event));
    live.action('code', () => this.fold(!this.folded));
    live.action('run', () => live.run());
    live.on('texts', () => this.showTexts());
    live.on('findings', () => this.showFindings());
    live.on('settings', () => this.showFindings());
  }

  get folded(): boolean {
    return this.live.host.dataset.code === 'folded';
  }

  /** Resolves when the editors exist. */
  open(): Promise<void> {
    return (this.opened ??= this.createEditors());
  }

  /** Loads the tools for shaders, once. */
  plugIn(): Promise<void> {
    return (this.plugged ??= this.open().then(async () => {
      for (const load of Object.values(PLUGINS)) (await load())(this.live);
    }));
  }

  async fold(folded: boolean): Promise<void> {
    const { host } = this.live;
    host.dataset.code = folded ? 'folded' : 'open';
    host.querySelector('[data-action="code"]')?.setAttribute('aria-expanded', String(!folded));
    if (!folded) await this.open();
  }

  addTab(label: string, panel: HTMLElement, onShow?: () => void): void {
    const button = el('button', { type: 'button', role: 'tab' }, label);
    this.live.part('tabs').append(button);
    this.register(label, button, panel, onShow);
    this.live.part('panels').append(panel);
    this.showActive();
  }

  async select(name: string): Promise<void> {
    this.active = name;
    await this.open();
    this.showActive();
    this.tabs.get(name)?.onShow?.();
    this.live.emit('tab');
    if (name !== this.live.cell.program) await this.plugIn();
  }

  async reveal(file: string, line: number): Promise<void> {
    if (!this.tabs.has(file)) return;
    await this.fold(false);
    await this.select(file);
    this.editors.get(file)!.reveal(line);
  }

  /** Shows the first place where a tab holds `text`, from the top of the editor. */
  async revealText(file: string, text = ''): Promise<void> {
    await this.select(file);
    this.editors.get(file)!.scrollTo(Math.max(0, this.live.texts[file].indexOf(text)));
  }

  private register(name: string, button: HTMLElement, panel: HTMLElement, onShow?: () => void): void {
    panel.id = `cell-panel-${++panelCount}`;
    panel.setAttribute('role', 'tabpanel');
    panel.setAttribute('aria-label', name);
    button.addEventListener('click', () => this.select(name));
    this.tabs.set(name, { button, panel, onShow });
  }

  private showActive(): void {
    for (const [name, { button, panel }] of this.tabs) {
      panel.hidden = name !== this.active;
      button.tabIndex = panel.hidden ? -1 : 0;
      button.setAttribute('aria-selected', String(!panel.hidden));
      button.setAttribute('aria-controls', panel.id);
    }
    const { offsetLeft, offsetWidth, parentElement: strip } = this.tabs.get(this.active)!.button;
    strip!.scrollLeft = offsetLeft - (strip!.clientWidth - offsetWidth) / 2;
  }

  private moveByKey(event: KeyboardEvent): void {
    const names = [...this.tabs.keys()];
    const index = names.indexOf(this.active);
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % names.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    this.tabs.get(names.at(to)!)!.button.focus();
    void this.select(names.at(to)!);
  }

  private async createEditors(): Promise<void> {
    const { live } = this;
    const { Editor } = await import('./editor/editor');
    live.part('panels').replaceChildren(...Array.from(this.tabs.values(), ({ panel }) => panel));
    this.showActive();
    for (const [file, text] of Object.entries(live.texts)) {
      const editor = new Editor(this.tabs.get(file)!.panel, {
        file,
        text,
        readOnly: live.host.options.readOnly?.includes(file),
        onChange: (text) => live.setTexts({ [file]: text }, { typed: true }),
        onRun: () => live.run(),
      });
      this.editors.set(file, editor);
      live.signal.addEventListener('abort', () => editor.view.destroy());
    }
    this.showTexts();
    this.showFindings();
    void this.select(this.active).then(() => this.showOpening());
  }

  private showTexts(): void {
    const { cell, texts, misuses } = this.live;
    for (const [file, editor] of this.editors) {
      editor.setText(texts[file]);
      editor.showDiffs(diffsIn(cell, texts, file, misuses));
    }
  }

  private showFindings(): void {
    const { messages, debugLayer, cell } = this.live;
    const findings = messages.list(debugLayer).map(({ finding }) => finding);
    for (const [file, editor] of this.editors) {
      const own = findings.filter((finding) => (finding.file ?? cell.program) === file && finding.line > 0);
      editor.mark(own);
      this.tabs.get(file)!.button.toggleAttribute(
        'data-faulty',
        own.some(({ severity }) => severity === 'error'),
      );
    }
    // The first message takes room from the editor, which can hide what a failing cell opened at.
    if (findings.length === 0 || this.hadFindings) return;
    this.hadFindings = true;
    if (!this.live.host.hasAttribute('data-used')) this.showOpening();
  }

  /** Scrolls to the place that the cell opens at, and keeps in sight a diff or a fault that lies just below. */
  private showOpening(): void {
    const { cell, texts, messages } = this.live;
    const file = this.active;
    const editor = this.editors.get(file);
    if (!editor || editor.view.hasFocus) return;
    const offset = Math.max(0, texts[file].indexOf(cell.show.at ?? ''));
    const first = editor.view.state.doc.lineAt(offset).number;
    const faults = messages.list(true).map(({ finding }) => finding);
    const keep = [
      ...diffsIn(cell, texts, file),
      ...faults.filter((fault) => (fault.file ?? cell.program) === file),
    ]
      .map(({ line }) => line)
      .find((line) => line > first && (!cell.show.at || line < first + OPENING_LINES));
    editor.scrollTo(offset, keep);
  }
}
