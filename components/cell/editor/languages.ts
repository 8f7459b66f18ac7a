import { HighlightStyle, StreamLanguage, type StringStream } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { isTypeName, KEYWORDS } from '../../../src/hlsl/words';

const COLOURS = {
  keyword: [tags.keyword, tags.bool, tags.null, tags.meta],
  type: [tags.typeName, tags.className],
  function: [tags.function(tags.variableName), tags.function(tags.propertyName)],
  string: [tags.string],
  number: [tags.number],
  constant: [tags.atom],
  comment: [tags.comment],
  punctuation: [tags.punctuation, tags.operator],
};

export const highlightStyle = HighlightStyle.define(
  Object.entries(COLOURS).map(([name, tag]) => ({ tag, color: `var(--syntax-${name})` })),
);

interface HlslState {
  inComment: boolean;
  /** Open braces before the present token. */
  depth: number;
}

function wordStyle(stream: StringStream): string | null {
  const word = stream.current();
  if (KEYWORDS.has(word)) return 'keyword';
  if (isTypeName(word)) return 'typeName';
  if (/^SV_/i.test(word)) return 'atom';
  return stream.match(/^\s*\(/, false) ? 'variableName.function' : null;
}

export const hlslLanguage = StreamLanguage.define<HlslState>({
  name: 'hlsl',
  startState: () => ({ inComment: false, depth: 0 }),
  token(stream, state) {
    if (state.inComment || stream.match('/*')) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^#\s*\w+/)) return 'meta';
    if (stream.match(/^"[^"]*"?/)) return 'string';
    if (stream.match(/^(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[fhlu]*/i)) return 'number';
    if (stream.match(/^\w+/)) return wordStyle(stream);
    const character = stream.next();
    state.depth += Number(character === '{') - Number(character === '}');
    return 'punctuation';
  },
  indent: ({ depth }, textAfter, { unit }) => Math.max(0, depth - Number(textAfter.startsWith('}'))) * unit,
  languageData: {
    commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
    indentOnInput: /^\s*[{}]$/,
  },
});
