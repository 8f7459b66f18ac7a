import { transform } from 'sucrase';
import type { CheckOf } from '../exercise/checks';
import { spelled, Speller } from '../syntax/canonical';
import { liveTokens } from '../syntax/live';
import { declaredNames, isVariableUse, SELECTORS } from '../syntax/names';
import { statementsOf } from '../syntax/statements';
import { languageOf, nest, tokensOf, type Language, type Token } from '../syntax/tree';
import type { Trial } from './trial';
import { failed, passed, type Outcome } from './verdict';

/** The book's functions through which a program reports on itself. */
const HELPERS = ['assert', 'output', 'running'];
/** They run though no code names them. */
const CPP_ENTRIES = ['main', 'WinMain', 'wWinMain', 'operator'];

function variablesIn(tokens: Token[]): Set<string> {
  return new Set(tokens.filter((_, index) => isVariableUse(tokens, index)).map(({ text }) => text));
}

/** Any mention that is not a call may bind the name to something else. */
function rebinds(tokens: Token[], name: string): boolean {
  return tokens.some(
    ({ text }, index) =>
      text === name &&
      isVariableUse(tokens, index) &&
      (tokens[index - 1]?.text === 'function' || tokens[index + 1]?.text !== '('),
  );
}

/** The names that a text gives to `#define` or `#undef`. Switching off assertions counts as redefining `assert`. */
function macrosIn(tokens: Token[]): string[] {
  return tokens
    .filter((_, at) => tokens[at - 2]?.text === '#' && /^(define|undef)$/.test(tokens[at - 1].text))
    .map(({ text }) => (text === 'NDEBUG' ? 'assert' : text));
}

/** Why the kept texts, or the book's helpers, may not mean in the answer what they mean in the starter. */
function redefinition(
  starter: Token[],
  answer: Token[],
  kept: string[],
  language: Language,
): string | undefined {
  if (language === 'hlsl') return undefined;
  const binder = (tokens: Token[]): ((name: string) => boolean) => {
    const declared = language === 'cpp' && declaredNames(tokens, language);
    return (name) => (declared ? declared.has(name) : rebinds(tokens, name));
  };
  const [used, boundBefore, boundNow] = [variablesIn(starter), binder(starter), binder(answer)];
  const own = HELPERS.find((name) => used.has(name) && !boundBefore(name) && boundNow(name));
  if (own) return `The name ${own} must stand for the book's ${own}() alone.`;
  if (language !== 'cpp') return undefined;
  const fixed = new Set([...HELPERS, ...tokensOf(kept.join('\n'), language).map(({ text }) => text)]);
  for (const name of macrosIn(starter)) fixed.delete(name);
  const macro = macrosIn(answer).find((name) => fixed.has(name));
  return macro && `No macro may change what ${macro} means.`;
}

/** Whether `code` has `part` in it, where each name that is `gone` may have become one that is `fresh`. */
function contains(code: string[], part: string[], gone: Set<string>, fresh: Set<string>): boolean {
  return code.some((_, start) => {
    const renamed = new Map<string, string>();
    return part.every((wanted, index) => {
      const found = code[start + index];
      if (!gone.has(wanted) || SELECTORS.includes(part[index - 1])) return found === wanted;
      if (!renamed.has(wanted) && fresh.has(found) && ![...renamed.values()].includes(found))
        renamed.set(wanted, found);
      return renamed.get(wanted) === found;
    });
  });
}

/** So that a kept `const n = 1` is found in `const n: number = 1`. */
function withoutTypes(source: string): string {
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch {
    return source;
  }
}

export function judgeKeeps({ text }: CheckOf<'keeps'>, { exercise, answer }: Trial): Outcome {
  const language = languageOf(exercise);
  const [starter, whole] = [exercise.starter, answer].map((source) => tokensOf(source, language));
  const redefined = redefinition(starter, whole, text, language);
  if (redefined) return failed(redefined);

  const called = exercise.checks.flatMap((check) =>
    'entry' in check ? check.entry : 'call' in check ? check.call : 'color' in check ? check.color : [],
  );
  const entries = new Set(
    {
      typescript: [],
      cpp: [...starter.map(({ text }) => text), ...CPP_ENTRIES],
      hlsl: [...variablesIn(starter), ...variablesIn(tokensOf(called.join(), language))],
    }[language],
  );
  const live = liveTokens(whole, language, entries);
  const squeezed = (tokens: Token[]): string => tokens.map(spelled).join('');
  const asWritten = squeezed(live);
  const respelled = text.filter((part) => !asWritten.includes(squeezed(tokensOf(part, language))));
  if (respelled.length === 0) return passed();

  const declared = declaredNames(whole, language);
  const gone = new Set(
    [...declaredNames(starter, language)].flatMap(([name, count]) =>
      (declared.get(name) ?? 0) < count ? name : [],
    ),
  );
  const forms = [live];
  if (language === 'typescript')
    forms.push(liveTokens(tokensOf(withoutTypes(answer), language), language, entries));
  const lost = respelled.find((part) => {
    const kept = tokensOf(part, language);
    const used = variablesIn(kept);
    const fresh = new Set([...declared.keys()].filter((name) => !used.has(name) || gone.has(name)));
    const speller = new Speller({ language, isRenamed: (name) => gone.has(name) || fresh.has(name) });
    const canonical = (tokens: Token[]): string[] => speller.statements(statementsOf(nest(tokens), language));
    const wanted = canonical(kept);
    return wanted.length === 0 || !forms.some((code) => contains(canonical(code), wanted, gone, fresh));
  });
  return lost ? failed(`The answer must contain, in code that runs: ${lost}`) : passed();
}
