// MSBuild's conditions.

const TOKEN = /'(?:[^'$]|\$\((?:[^()]|\([^()]*\))*\)|\$(?!\())*'|[$%]\([^)]*\)|[=!<>]=|[\w.]+|\S/g;

export interface Context {
  expand(text: string): string;
  exists(path: string): boolean;
}

const COMPARISONS: Record<string, (a: string, b: string) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => parseFloat(a) < parseFloat(b),
  '>': (a, b) => parseFloat(a) > parseFloat(b),
  '<=': (a, b) => parseFloat(a) <= parseFloat(b),
  '>=': (a, b) => parseFloat(a) >= parseFloat(b),
};

/** An empty condition holds. What is not understood is false. */
export function holds(condition: string, { expand, exists }: Context): boolean {
  const tokens = condition.match(TOKEN)?.reverse() ?? ['true'];
  const take = (token: string): boolean => tokens.at(-1)?.toLowerCase() === token && Boolean(tokens.pop());
  const value = (): string => expand((tokens.pop() ?? '').replace(/^'|'$/g, ''));

  function closed<Result>(result: Result): Result {
    take(')');
    return result;
  }

  function factor(): boolean {
    if (take('!')) return !factor();
    if (take('(')) return closed(any());
    const left = value().toLowerCase();
    if (take('(')) {
      const argument = closed(value());
      return left === 'exists' ? exists(argument) : left === 'hastrailingslash' && /[\\/]$/.test(argument);
    }
    const operator = Object.keys(COMPARISONS).find(take);
    return operator ? COMPARISONS[operator](left, value().toLowerCase()) : left === 'true';
  }

  function all(): boolean {
    let result = factor();
    while (take('and')) result = factor() && result;
    return result;
  }

  function any(): boolean {
    let result = all();
    while (take('or')) result = all() || result;
    return result;
  }

  return any();
}
