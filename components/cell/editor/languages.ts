// Both languages are coloured word by word. A full TypeScript parser would be a twentieth of the page's weight.
import { HighlightStyle, StreamLanguage, type StringStream } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { isTypeName, KEYWORDS, wordSet } from '../../../src/hlsl/words';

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

const TYPESCRIPT_KEYWORDS =
  wordSet(`as break case catch class const continue default delete do else enum extends
  false finally for function if in instanceof interface let new null of return static super switch this throw
  true try typeof undefined var void while`);

/** What ends a comment or a template string, either of which may span lines. */
const ENDS = { comment: /^.*?\*\//, string: /^(\\.|[^\\`])*`/ };

interface State {
  inside?: keyof typeof ENDS;
  /** The indentation of the line on which each open bracket stands. */
  opened: number[];
}

function curlyLanguage(name: string, styleOf: (word: string) => string | undefined): StreamLanguage<State> {
  function token(stream: StringStream, state: State): string | null {
    state.inside ??= stream.match('/*') ? 'comment' : stream.match('`') ? 'string' : undefined;
    const { inside } = state;
    if (inside) {
      if (stream.match(ENDS[inside])) state.inside = undefined;
      else stream.skipToEnd();
      return inside;
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^#\s*\w+/)) return 'meta';
    if (stream.match(/^(["'])(\\.|.)*?(\1|$)/)) return 'string';
    if (stream.match(/^(0x[\da-f]+|(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?)[fhlu]*/i)) return 'number';
    if (stream.match(/^\w+/)) {
      return styleOf(stream.current()) ?? (stream.match(/^\s*\(/, false) ? 'variableName.function' : null);
    }
    const character = stream.next() as string;
    if ('{[('.includes(character)) state.opened.push(stream.indentation());
    if ('}])'.includes(character)) state.opened.pop();
    return 'punctuation';
  }

  return StreamLanguage.define<State>({
    name,
    token,
    startState: () => ({ opened: [] }),
    indent: ({ opened }, textAfter, { unit }) =>
      opened.length === 0 ? 0 : opened.at(-1)! + (/^[}\])]/.test(textAfter) ? 0 : unit),
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      indentOnInput: /^\s*[{}\])]$/,
    },
  });
}

export const hlslLanguage = curlyLanguage('hlsl', (word) => {
  if (KEYWORDS.has(word)) return 'keyword';
  if (isTypeName(word)) return 'typeName';
  return /^SV_/i.test(word) ? 'atom' : undefined;
});

export const typescriptLanguage = curlyLanguage('typescript', (word) => {
  if (TYPESCRIPT_KEYWORDS.has(word)) return 'keyword';
  return /^(number|string|boolean|unknown|I(D3D|DXGI)\w+)$/.test(word) ? 'typeName' : undefined;
});
