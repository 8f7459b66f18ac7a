import { HighlightStyle, StreamLanguage } from '@codemirror/language';
import { Tag } from '@lezer/highlight';
import { nextToken, STYLES, type Language, type Scan } from './tokens';

/** CodeMirror keeps some bare names for tags of its own. */
export const tokenTable = Object.fromEntries(STYLES.map((style) => [`syntax-${style}`, Tag.define()]));

export const highlightStyle = HighlightStyle.define(
  Object.entries(tokenTable).map(([name, tag]) => ({ tag, class: name })),
);

interface State extends Scan {
  /** The indentation of the line on which each open bracket stands. */
  opened: number[];
}

function curlyLanguage(name: Language): StreamLanguage<State> {
  return StreamLanguage.define<State>({
    name,
    tokenTable,
    token(stream, state) {
      const [length, style] = nextToken(stream.string.slice(stream.pos), state, name);
      stream.pos += length;
      if (style === 'punctuation' && '{[('.includes(stream.current()))
        state.opened.push(stream.indentation());
      if (style === 'punctuation' && '}])'.includes(stream.current())) state.opened.pop();
      return style ? `syntax-${style}` : null;
    },
    startState: () => ({ opened: [] }),
    indent: ({ opened }, textAfter, { unit }) =>
      opened.length === 0 ? 0 : opened.at(-1)! + (/^[}\])]/.test(textAfter) ? 0 : unit),
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      indentOnInput: /^\s*[{}\])]$/,
    },
  });
}

export const hlslLanguage = curlyLanguage('hlsl');
export const cppLanguage = curlyLanguage('cpp');
export const typescriptLanguage = curlyLanguage('typescript');
