import { counted } from '../../text/counted';
import { fail, LIMITS } from '../diagnostics';
import { lex, type Token } from './lex';

export interface Macro {
  name: Token;
  parameters?: string[];
  body: Token[];
}

export function spell(tokens: Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index ? ` ${text}` : text)).join('');
}

export class Macros {
  readonly defined = new Map<string, Macro>();
  private budget: number = LIMITS.expandedTokens;

  /** Takes what follows `#define`. */
  define([name, ...body]: Token[]): void {
    if (body[0]?.text !== '(' || body[0].spaced) return void this.defined.set(name.text, { name, body });
    const close = body.findIndex(({ text }) => text === ')');
    if (close < 0) fail(name, `The parameter list of the macro ${name.text} needs a closing ')'.`);
    const list = body.slice(1, close);
    const parameters = list.filter(({ kind }) => kind === 'name').map(({ text }) => text);
    if (list.at(-1)?.text === '.') parameters.push('__VA_ARGS__');
    this.defined.set(name.text, { name, parameters, body: body.slice(close + 1) });
  }

  spend(at: Token, tokens: number): void {
    if ((this.budget -= tokens) >= 0) return;
    fail(
      at,
      `Macros and includes expand to more than the limit of ${LIMITS.expandedTokens} tokens.`,
      'limit',
    );
  }

  expand(tokens: Token[], depth = 0): Token[] {
    const output: Token[] = [];
    const pending = tokens.toReversed();
    for (let token; (token = pending.pop());) {
      const macro = token.kind === 'name' ? this.defined.get(token.text) : undefined;
      if (
        !macro ||
        token.hidden?.includes(token.text) ||
        (macro.parameters && pending.at(-1)?.text !== '(')
      ) {
        output.push(token.text === '__LINE__' ? { ...token, kind: 'number', text: `${token.line}` } : token);
        continue;
      }
      if (depth + (token.hidden?.length ?? 0) > LIMITS.nesting) {
        fail(token, `Macros are nested deeper than the limit of ${LIMITS.nesting}.`, 'limit');
      }
      const args = macro.parameters ? this.takeArguments(token, macro.parameters, pending) : [];
      const replacement = this.substitute(token, macro, args, depth);
      while (replacement.length) pending.push(replacement.pop()!);
    }
    return output;
  }

  private takeArguments(call: Token, parameters: string[], pending: Token[]): Token[][] {
    const args: Token[][] = [[]];
    pending.pop();
    for (let open = 0; ;) {
      const token = pending.pop() ?? fail(call, `The call of the macro ${call.text} needs a closing ')'.`);
      this.spend(call, 1);
      if (token.text === '(') open++;
      if (token.text === ')' && open-- === 0) break;
      if (token.text === ',' && !open && parameters[args.length - 1] !== '__VA_ARGS__') args.push([]);
      else args.at(-1)!.push(token);
    }
    if (parameters[args.length] === '__VA_ARGS__') args.push([]);
    if (args.length !== parameters.length && (parameters.length || args.length > 1 || args[0].length)) {
      fail(
        call,
        `The macro ${call.text} takes ${counted(parameters.length, 'argument')}, not ${args.length}.`,
      );
    }
    return args;
  }

  private substitute(call: Token, { body, parameters = [] }: Macro, args: Token[][], depth: number): Token[] {
    const hidden = [...(call.hidden ?? []), call.text];
    const atCall = ({ kind, text, spaced }: Token): Token => ({ ...call, kind, text, spaced, hidden });
    const argument = (token?: Token): Token[] | undefined => token && args[parameters.indexOf(token.text)];
    const output: Token[] = [];
    let leftIsEmpty = true;
    for (let index = 0; index < body.length; index++) {
      const token = body[index];
      if (token.text === '##') continue;
      const pasted = body[index - 1]?.text === '##';
      let piece = argument(token);
      if (token.text === '#' && argument(body[index + 1])) {
        piece = [atCall({ ...token, kind: 'string', text: JSON.stringify(spell(argument(body[++index])!)) })];
      } else if (!piece) {
        piece = [atCall(token)];
      } else {
        if (!pasted && body[index + 1]?.text !== '##') piece = this.expand(piece, depth + 1);
        piece = piece.map((inner) => ({
          ...inner,
          hidden: inner.hidden?.includes(inner.text) ? inner.hidden : hidden,
        }));
      }
      if (pasted && !leftIsEmpty && piece.length) {
        const joined = output.pop()!.text + piece[0].text;
        this.spend(call, joined.length);
        piece = [...lex(joined, call.file).map(atCall), ...piece.slice(1)];
      }
      leftIsEmpty = !piece.length && (leftIsEmpty || !pasted);
      for (const produced of piece) {
        this.spend(call, 1 + (produced.text.length >> 4));
        output.push(produced);
      }
    }
    return output;
  }
}
