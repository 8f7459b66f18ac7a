// Keeps the list, the two texts and the C++ in step, and checks the signature against the shader.
import { toDom } from 'hast-util-to-dom';
import { STORAGE_PROBLEMS } from '../../src/storage/saved';
import {
  parseRootSignature,
  toVersion10,
  validate,
  type Parsed,
  type RootSignature,
} from '../../src/d3d12/root-signature';
import { parseDescription } from '../../src/d3d12/root-signature/parse-description';
import { printCpp } from '../../src/d3d12/root-signature/print-cpp';
import { printDescription } from '../../src/d3d12/root-signature/print-description';
import { printHlsl, printHlslMacro } from '../../src/d3d12/root-signature/print-hlsl';
import { el, fill, setText } from '../cell/dom';
import { Editor, type Mark } from '../ui/editor/editor';
import { budget } from './budget';
import { Drafts, STORAGE_KEY, sameDraft, type Draft } from './drafts';
import { EXAMPLES, type Example } from './examples';
import { ParameterList } from './parameter-list';
import { paths } from './paths';
import { SHADER_FILE, readShaders, shaderMarks, type Shaders } from './shader-check';

const TEXT_VIEWS = ['hlsl', 'program'] as const;
type TextView = (typeof TEXT_VIEWS)[number];

const CONFIRM_MS = 1600;

function asMarks({ diagnostics }: Parsed): Mark[] {
  return diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'error' }));
}

function stockDraft({ signature: text, shader }: Example): Draft {
  const signature = parseRootSignature(text).signature!;
  const program = printDescription(signature);
  return { hlsl: printHlsl(signature), program, shader, signature: program, promised: '' };
}

class Workbench {
  private readonly drafts = new Drafts(() => localStorage);
  private example = this.drafts.lastOpen;
  /** What Reset took away, until the next change. */
  private undone?: Draft;
  private signature!: RootSignature;
  /** What version 1.1 promised, kept so that a look at 1.0 loses nothing. */
  private promised?: RootSignature;
  /** Why the text being typed cannot be read. The other views keep the last signature that could. */
  private syntaxErrors: Mark[] = [];
  private shaders!: Shaders;
  private readonly list: ParameterList;
  private readonly editors: Record<TextView | 'cpp' | 'shader', Editor>;

  constructor(private readonly host: HTMLElement) {
    const editor = (name: string, file: string, onChange?: (text: string) => void): Editor => {
      fill(this.part(name));
      return new Editor(this.part(name), { file, text: '', readOnly: !onChange, onChange });
    };
    this.editors = {
      hlsl: editor('hlsl', 'signature.hlsl', () => this.typed('hlsl')),
      program: editor('program', 'description.ts', () => this.typed('program')),
      cpp: editor('cpp', 'signature.cpp'),
      shader: editor('shader', SHADER_FILE, (text) => {
        this.shaders = readShaders(text);
        this.changed();
      }),
    };
    this.list = new ParameterList(this.part('list'), (signature) => {
      this.adopt(signature, 'list');
      this.changed();
    });

    const examples = this.part<HTMLSelectElement>('example');
    examples.addEventListener('change', () => this.open(EXAMPLES[examples.selectedIndex]));
    this.part('version').addEventListener('change', () => this.switchVersion());
    this.part('copy').addEventListener('click', () => this.copy());
    this.part('reset').addEventListener('click', () => this.resetOrUndo());
    addEventListener('storage', ({ key }) => key === STORAGE_KEY && this.followOtherTab());
    addEventListener('beforeunload', (event) => this.drafts.unsaved && event.preventDefault());
    examples.selectedIndex = EXAMPLES.indexOf(this.example);
    this.show(this.drafts.of(this.example));
    this.judge();
  }

  private get draft(): Draft {
    const { hlsl, program, shader } = this.editors;
    return {
      hlsl: hlsl.text,
      program: program.text,
      shader: shader.text,
      signature: printDescription(this.signature),
      promised: this.promised ? printDescription(this.promised) : '',
    };
  }

  private part<Type extends HTMLElement>(name: string): Type {
    return this.host.querySelector<Type>(`[data-part="${name}"]`)!;
  }

  private show(draft = stockDraft(this.example)): void {
    const { signature } = parseDescription(draft.signature);
    this.adopt(signature ?? parseRootSignature(this.example.signature).signature!);
    this.promised = parseDescription(draft.promised).signature;
    for (const view of [...TEXT_VIEWS, 'shader'] as const) this.editors[view].setText(draft[view]);
    this.shaders = readShaders(draft.shader);

    const unreadable = TEXT_VIEWS.find((view) => !this.read(view).signature);
    if (!unreadable) return;
    this.syntaxErrors = asMarks(this.read(unreadable));
    this.host.querySelector<HTMLInputElement>(`.views [value="${unreadable}"]`)!.checked = true;
  }

  private open(example: Example): void {
    this.example = example;
    this.show(this.drafts.of(example));
    this.changed();
  }

  private resetOrUndo(): void {
    const before = this.drafts.of(this.example);
    this.show(this.undone);
    this.changed(before);
  }

  private followOtherTab(): void {
    if (this.drafts.unsaved) return;
    this.drafts.load();
    const draft = this.drafts.of(this.example) ?? stockDraft(this.example);
    if (sameDraft(draft, this.draft)) return;
    this.undone = undefined;
    this.show(draft);
    this.judge();
  }

  private changed(undone?: Draft): void {
    const { draft, example } = this;
    this.undone = undone;
    this.drafts.keep(example, sameDraft(draft, stockDraft(example)) ? undefined : draft);
    this.judge();
  }

  private switchVersion(): void {
    const { signature, promised } = this;
    if (signature.version === '1.0') this.adopt(promised ?? { ...signature, version: '1.1' });
    else {
      this.adopt(toVersion10(signature));
      this.promised = signature;
    }
    this.changed();
  }

  private read(view: TextView): Parsed {
    const { text } = this.editors[view];
    return view === 'hlsl' ? parseRootSignature(text, this.signature.version) : parseDescription(text);
  }

  private typed(view: TextView): void {
    const parsed = this.read(view);
    if (parsed.signature) this.adopt(parsed.signature, view);
    else this.syntaxErrors = asMarks(parsed);
    this.changed();
  }

  /** Rewrites every view but the one that the reader is working in. */
  private adopt(signature: RootSignature, from?: TextView | 'list'): void {
    this.signature = signature;
    this.promised = undefined;
    this.syntaxErrors = [];
    if (from !== 'list') this.list.show(signature);
    if (from !== 'hlsl') this.editors.hlsl.setText(printHlsl(signature));
    if (from !== 'program') this.editors.program.setText(printDescription(signature));
    this.editors.cpp.setText(printCpp(signature));
    this.part<HTMLSelectElement>('version').value = signature.version;
    fill(this.part('budget'), toDom(budget(signature)));
  }

  private judge(): void {
    const { signature, shaders, syntaxErrors, drafts, undone } = this;
    const problems = validate(signature);
    const mismatches = shaderMarks(signature, shaders);
    this.list.mark(problems);
    this.editors.shader.mark(mismatches);
    for (const view of TEXT_VIEWS) this.editors[view].mark(asMarks(this.read(view)));
    fill(this.part('paths'), toDom(paths(signature, shaders.stages)));

    const faults = [...problems.map(({ message }) => ({ message, severity: 'error' })), ...mismatches];
    const lines = syntaxErrors.length > 0 ? syntaxErrors : faults;
    const items = lines.map(({ message, severity }) => el('li', { class: severity }, message));
    const fine = el('li', { class: 'fine' }, 'Valid, and it feeds every register that the shader uses.');
    const storage = drafts.problem && el('li', { class: 'warning' }, STORAGE_PROBLEMS[drafts.problem]);
    fill(this.part('verdict'), storage, ...(items.length > 0 ? items : [fine]));

    const reset = this.part<HTMLButtonElement>('reset');
    setText(reset, undone ? 'Undo' : 'Reset');
    reset.disabled = !undone && !drafts.of(this.example);
  }

  private async copy(): Promise<void> {
    const view = this.host.querySelector<HTMLInputElement>('.views :checked')!.value as TextView | 'cpp';
    const text = view === 'hlsl' ? printHlslMacro(this.signature, 'ROOT_SIGNATURE') : this.editors[view].text;
    const label = this.part('copy');
    label.textContent = await navigator.clipboard.writeText(`${text}\n`).then(
      () => 'Copied',
      () => 'Refused',
    );
    setTimeout(() => (label.textContent = 'Copy'), CONFIRM_MS);
  }
}

export default function mount(host: HTMLElement): void {
  new Workbench(host);
}
