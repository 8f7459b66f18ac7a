import type { ShaderText, SignatureHelp } from '../service-types';
import type { Token } from '../syntax/lex';
import { builtInForms, type Form, functionForm, macroDefinition, methodForms } from './describe';
import { type Document, openBracket, openDocument, scopeAt, tokensBefore, typeAtEnd } from './document';

/** The forms of the function whose name ends `tokens`. */
function formsOf(document: Document, tokens: Token[]): Form[] {
  const name = tokens.at(-1);
  if (name?.kind !== 'name') return [];
  if (tokens.at(-2)?.text === '.') {
    const type = typeAtEnd(document, tokens.slice(0, -2));
    return (type && methodForms(document, type).get(name.text)) ?? [];
  }
  const macro = document.macros?.defined.get(name.text);
  if (macro?.parameters) return [{ label: macroDefinition(macro), parameters: macro.parameters }];
  const entity = scopeAt(document, name.offset).find(name.text);
  return [
    ...(entity?.kind === 'functions' ? entity.overloads.map(functionForm) : []),
    ...builtInForms(name.text),
  ];
}

function commasIn(tokens: Token[]): number {
  let [commas, depth] = [0, 0];
  for (const { text } of tokens) {
    depth += Number(text === '(' || text === '[') - Number(text === ')' || text === ']');
    if (text === ',' && !depth) commas++;
  }
  return commas;
}

/** The innermost call around `offset`. Plain brackets and constructors are looked through. */
export function signatureHelp(text: ShaderText, offset: number): SignatureHelp | undefined {
  const document = openDocument(text);
  const tokens = tokensBefore(document, offset) ?? [];
  for (let open = openBracket(tokens); open >= 0; open = openBracket(tokens, open)) {
    const signatures = tokens[open].text === '(' ? formsOf(document, tokens.slice(0, open)) : [];
    if (signatures.length) return { signatures, activeParameter: commasIn(tokens.slice(open + 1)) };
  }
  return undefined;
}
