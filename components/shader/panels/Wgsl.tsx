// The WGSL that an entry point becomes, with the HLSL line of each of its lines.
import { StreamLanguage } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { gutter, GutterMarker, type BlockInfo, type EditorView } from '@codemirror/view';
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { compilePipeline } from '../../../src/hlsl/compile';
import type { SourceLine } from '../../../src/hlsl/pipeline';
import type { ShaderSource } from '../../../src/hlsl/reflection';
import CodeEditor from '../../ui/CodeEditor';
import { detached } from '../../ui/detached';
import { tokenTable } from '../../ui/editor/languages';
import type { Style } from '../../ui/editor/tokens';
import { Select } from '../../ui/fields';
import type { Shaders } from '../../../src/shader-tools/shaders';

const STAGES = { ps: 'pixel', cs: 'compute', vs: 'vertex', gs: 'geometry' };

const TOKENS: [RegExp, Style?][] = [
  [/^\/\/.*/, 'comment'],
  [/^@\w+/, 'constant'],
  [
    /^(fn|let|var|const|struct|return|if|else|for|loop|while|switch|case|default|break|continu(e|ing)|discard|enable|true|false)\b/,
    'keyword',
  ],
  [/^([fiu]32|bool|vec[234][fiu]?|mat[234]x[234]f?|array|atomic|ptr|sampler\w*|texture_\w+)\b/, 'type'],
  [/^\d[\w.]*/, 'number'],
  [/^\w+(?=\()/, 'function'],
  [/^(\w+|\s+)/],
  [/^./, 'punctuation'],
];

const wgslLanguage = StreamLanguage.define({
  tokenTable,
  token(stream) {
    const [, style] = TOKENS.find(([pattern]) => stream.match(pattern))!;
    return style ? `syntax-${style}` : null;
  },
});

class Origin extends GutterMarker {
  constructor(readonly origin: SourceLine) {
    super();
  }

  override toDOM(): HTMLElement {
    const { file, line } = this.origin;
    return detached(<span title={`From ${file}, line ${line}`}>← {line}</span>);
  }
}

function sourcesOf(shaders: Shaders): ShaderSource[] {
  const sources = shaders.wholeTabs.flatMap((file) =>
    shaders
      .analysis(file)
      .entryPoints.map(({ name, stage }) => ({ file, files: shaders.settled.value, entry: name, stage })),
  );
  const order = Object.keys(STAGES);
  return sources.sort((a, b) => order.indexOf(a.stage) - order.indexOf(b.stage));
}

interface Props {
  shaders: Shaders;
  /** The entry point on show, which outlasts the tab's being open. */
  chosen: Signal<string>;
  onReveal(origin: SourceLine): void;
}

function nameOf({ file, entry }: ShaderSource): string {
  return `${file} ${entry}`;
}

function originGutter(origins: () => (SourceLine | null)[], onReveal: Props['onReveal']): Extension {
  const originAt = ({ state }: EditorView, { from }: BlockInfo): SourceLine | null =>
    origins()[state.doc.lineAt(from).number - 1];
  return gutter({
    class: 'shader-origins',
    lineMarker(view, line) {
      const origin = originAt(view, line);
      return origin ? new Origin(origin) : null;
    },
    domEventHandlers: {
      click(view, line) {
        const origin = originAt(view, line);
        if (origin) onReveal(origin);
        return true;
      },
    },
  });
}

export default function Wgsl({ shaders, chosen, onReveal }: Props): VNode {
  const sources = useMemo(() => sourcesOf(shaders), [shaders.settled.value]);
  const source = sources.find((one) => nameOf(one) === chosen.value) ?? sources.at(0);
  const compiled = useMemo(() => source && compilePipeline([source]), [source]);
  const module = Object.values(compiled?.pipeline?.modules ?? {}).at(0);
  const diagnostics =
    compiled?.diagnostics ?? shaders.analyses.value.flatMap((analysis) => analysis.diagnostics);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const lack = error ? `Line ${error.line}: ${error.message}` : 'No shader here has an entry point.';
  const origins = useRef(module?.lines);
  origins.current = module?.lines;
  const options = sources.map((one) => [one, `${one.entry} (${STAGES[one.stage]})`, one.file] as const);
  return (
    <div class="shader-panel">
      <div class="shader-panel-bar">
        <Select
          class="shader-choice"
          label="Entry point"
          options={options}
          value={source!}
          onChange={(one) => (chosen.value = nameOf(one))}
        />
        <span>{module ? 'Read-only' : lack}</span>
      </div>
      <CodeEditor
        class="shader-wgsl"
        file="Generated WGSL"
        text={module?.code ?? ''}
        readOnly
        onReady={(editor) =>
          editor.extend([wgslLanguage, originGutter(() => origins.current ?? [], onReveal)])
        }
      />
    </div>
  );
}
