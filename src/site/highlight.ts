import { codeToHtml, type ShikiTransformer, type ThemeRegistration } from 'shiki';

const SCOPES = {
  'syntax-keyword': [
    'keyword',
    'storage',
    'constant.language',
    'variable.language',
    'keyword.operator.new',
    'keyword.operator.cast',
    'keyword.operator.sizeof',
    'keyword.operator.expression',
    'entity.name.tag',
  ],
  'syntax-type': [
    'entity.name.type',
    'entity.name.class',
    'support.type',
    'support.class',
    'storage.type.basic.hlsl',
    'entity.name.scope-resolution',
  ],
  'syntax-function': ['entity.name.function', 'support.function'],
  'syntax-string': ['string', 'punctuation.definition.string'],
  'syntax-number': ['constant.numeric', 'keyword.other.unit'],
  'syntax-constant': ['support.variable.semantic', 'support.constant'],
  'syntax-comment': ['comment', 'punctuation.definition.comment'],
  'syntax-punctuation': ['punctuation', 'keyword.operator', 'meta.brace'],
  good: ['markup.inserted'],
  fault: ['markup.deleted'],
};

/** Colours are the page's variables, so one listing serves both themes and matches the editor. */
export const theme: ThemeRegistration = {
  name: 'fenceline',
  fg: 'var(--ink)',
  bg: 'transparent',
  settings: Object.entries(SCOPES).map(([token, scope]) => ({
    scope,
    settings: { foreground: `var(--${token})` },
  })),
};

export const codeFrame: ShikiTransformer = {
  pre(node) {
    node.properties = { class: 'code', tabindex: 0 };
  },
  // Where listings wrap, a wrapped row hangs under its own line.
  line(node, number) {
    const indent = this.source.split('\n')[number - 1].search(/\S/);
    if (indent > 0) node.properties.style = `--indent:${indent}ch`;
  },
  span(node) {
    if (node.properties.style === `color:${theme.fg}`) delete node.properties.style;
  },
};

export interface Emphasis {
  /** A line that holds one of these texts is highlighted. */
  marks?: string[];
  /** Identifiers, and the linked colour that each takes. */
  hues?: Record<string, string>;
}

export function highlight(
  code: string,
  lang: string,
  { marks = [], hues = {} }: Emphasis = {},
): Promise<string> {
  const lines = code.split('\n');
  const markLines: ShikiTransformer = {
    line(node, number) {
      if (marks.some((mark) => lines[number - 1].includes(mark))) this.addClassToHast(node, 'marked');
    },
  };
  const decorations = [...code.matchAll(/\w+/g)]
    .filter(([word]) => Object.hasOwn(hues, word))
    .map(({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
      alwaysWrap: true,
      properties: { class: 'hue', 'data-hue': hues[word] },
    }));
  return codeToHtml(code, {
    lang,
    theme,
    decorations,
    transformers: [codeFrame, markLines],
    tokenizeTimeLimit: 0,
  });
}
