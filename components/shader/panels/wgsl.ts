// The WGSL that an entry point becomes, with the HLSL line of each of its lines.
import { StreamLanguage } from '@codemirror/language';
import { gutter, GutterMarker } from '@codemirror/view';
import { compilePipeline } from '../../../src/hlsl/compile';
import type { SourceLine } from '../../../src/hlsl/pipeline';
import type { ShaderSource } from '../../../src/hlsl/reflection';
import { el, setText } from '../../cell/dom';
import { Editor } from '../../ui/editor/editor';
import { Choice } from '../choice';
import type { Panel } from '../plugin';
import type { Shaders } from '../shaders';

const STAGES = { ps: 'pixel', cs: 'compute', vs: 'vertex', gs: 'geometry' };

const TOKENS: [RegExp, string | null][] = [
  [/^\/\/.*/, 'comment'],
  [/^@\w+/, 'meta'],
  [
    /^(fn|let|var|const|struct|return|if|else|for|loop|while|switch|case|default|break|continu(e|ing)|discard|enable|true|false)\b/,
    'keyword',
  ],
  [/^([fiu]32|bool|vec[234][fiu]?|mat[234]x[234]f?|array|atomic|ptr|sampler\w*|texture_\w+)\b/, 'typeName'],
  [/^\d[\w.]*/, 'number'],
  [/^\w+(?=\()/, 'variableName.function'],
  [/^(\w+|\s+)/, null],
  [/^./, 'punctuation'],
];

const wgslLanguage = StreamLanguage.define({
  token: (stream) => TOKENS.find(([pattern]) => stream.match(pattern))![1],
});

class Origin extends GutterMarker {
  constructor(readonly origin: SourceLine) {
    super();
  }

  override toDOM(): HTMLElement {
    const { file, line } = this.origin;
    return el('span', { title: `From ${file}, line ${line}` }, `← ${line}`);
  }
}

function sourcesOf(shaders: Shaders): ShaderSource[] {
  const sources = shaders.wholeTabs.flatMap((file) =>
    shaders
      .analysis(file)
      .entryPoints.map(({ name, stage }) => ({ ...shaders.text(file), entry: name, stage })),
  );
  const order = Object.keys(STAGES);
  return sources.sort((a, b) => order.indexOf(a.stage) - order.indexOf(b.stage));
}

const wgslPanel: Panel = (element, shaders) => {
  const choice = new Choice<ShaderSource>('Entry point', () => show());
  const note = el('span');
  const code = el('div', { class: 'shader-wgsl' });
  element.append(el('div', { class: 'shader-panel-bar' }, choice.element, note), code);
  const editor = new Editor(code, { file: 'Generated WGSL', text: '', readOnly: true });
  let origins: (SourceLine | null)[] = [];
  const originAt = (position: number): SourceLine | null =>
    origins[editor.view.state.doc.lineAt(position).number - 1];
  editor.extend([
    wgslLanguage,
    gutter({
      class: 'shader-origins',
      lineMarker(_, { from }) {
        const origin = originAt(from);
        return origin ? new Origin(origin) : null;
      },
      domEventHandlers: {
        click(_, { from }) {
          const origin = originAt(from);
          if (origin) void shaders.live.reveal(origin.file, origin.line);
          return true;
        },
      },
    }),
  ]);

  function show(): void {
    const source = choice.value;
    const { pipeline, diagnostics = [] } = source ? compilePipeline([source]) : {};
    const [module] = Object.values(pipeline?.modules ?? {});
    const error = diagnostics.find(({ severity }) => severity === 'error');
    origins = module?.lines ?? [];
    editor.setText(module?.code ?? '');
    setText(
      note,
      module
        ? 'Read-only'
        : error
          ? `Line ${error.line}: ${error.message}`
          : 'No shader here has an entry point.',
    );
  }

  return () => {
    choice.offer(
      sourcesOf(shaders).map((value) => ({
        value,
        group: value.file,
        label: `${value.entry} (${STAGES[value.stage]})`,
      })),
    );
    show();
  };
};

export default wgslPanel;
