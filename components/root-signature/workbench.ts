// Keeps the list, the two texts and the C++ in step, and checks the signature against the shader.
import { toDom } from 'hast-util-to-dom';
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
import { el, fill } from '../cell/dom';
import { Editor, type Mark } from '../cell/editor/editor';
import { budget } from './budget';
import { EXAMPLES, type Example } from './examples';
import { ParameterList } from './parameter-list';
import { paths } from './paths';
import { SHADER_FILE, readShaders, shaderMarks, type Shaders } from './shader-check';

type TextView = 'hlsl' | 'program';

const CONFIRM_MS = 1600;

function asMarks({ diagnostics }: Parsed): Mark[] {
  return diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'error' }));
}

class Workbench {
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
        this.judge();
      }),
    };
    this.list = new ParameterList(this.part('list'), (signature) => this.adopt(signature, 'list'));

    const examples = this.part<HTMLSelectElement>('example');
    examples.addEventListener('change', () => this.open(EXAMPLES[examples.selectedIndex]));
    this.part('version').addEventListener('change', () => this.switchVersion());
    this.part('copy').addEventListener('click', () => this.copy());
    this.open(EXAMPLES[examples.selectedIndex]);
  }

  private part<Type extends HTMLElement>(name: string): Type {
    return this.host.querySelector<Type>(`[data-part="${name}"]`)!;
  }

  private open({ signature, shader }: Example): void {
    this.editors.shader.setText(shader);
    this.shaders = readShaders(shader);
    this.adopt(parseRootSignature(signature).signature!);
  }

  private switchVersion(): void {
    const { signature, promised } = this;
    if (signature.version === '1.0') return this.adopt(promised ?? { ...signature, version: '1.1' });
    this.adopt(toVersion10(signature));
    this.promised = signature;
  }

  private read(view: TextView): Parsed {
    const { text } = this.editors[view];
    return view === 'hlsl' ? parseRootSignature(text, this.signature.version) : parseDescription(text);
  }

  private typed(view: TextView): void {
    const parsed = this.read(view);
    if (parsed.signature) return this.adopt(parsed.signature, view);
    this.syntaxErrors = asMarks(parsed);
    this.judge();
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
    this.judge();
  }

  private judge(): void {
    const { signature, shaders, syntaxErrors } = this;
    const problems = validate(signature);
    const mismatches = shaderMarks(signature, shaders);
    this.list.mark(problems);
    this.editors.shader.mark(mismatches);
    for (const view of ['hlsl', 'program'] as const) this.editors[view].mark(asMarks(this.read(view)));
    fill(this.part('paths'), toDom(paths(signature, shaders.stages)));

    const faults = [...problems.map(({ message }) => ({ message, severity: 'error' })), ...mismatches];
    const lines = syntaxErrors.length > 0 ? syntaxErrors : faults;
    const items = lines.map(({ message, severity }) => el('li', { class: severity }, message));
    const fine = el('li', { class: 'fine' }, 'Valid, and it feeds every register that the shader uses.');
    fill(this.part('verdict'), ...(items.length > 0 ? items : [fine]));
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
