// Static and groupshared variables, declared when first used.
import { type Expr, type Variable } from '../ir';
import { roundUp } from '../layout';
import { partsOf, type Type } from '../types';
import { emitExpression } from './expression';
import { watchesMemory } from './memory';
import { bare, Body, type Module, type Unit } from './module';
import { isSteadyStatic } from '../flow/traits';
import { zero } from './values';

/** Atomics, and instruments that watch accesses, need groupshared memory as a flat array of words. */
export function isHeldAsWords(module: Module, { storage, atomic }: Variable): boolean {
  return storage === 'groupshared' && (atomic || watchesMemory(module));
}

function wgslLayout(type: Type): { size: number; align: number } {
  if (type.kind === 'numeric' && !type.matrix)
    return { size: 4 * type.size, align: type.size === 3 ? 16 : 4 * type.size };
  let [size, align] = [0, 4];
  for (const part of partsOf(type).map(wgslLayout)) {
    size = roundUp(size, part.align) + part.size;
    align = Math.max(align, part.align);
  }
  return { size: roundUp(size, align), align };
}

function isFinite(literal: Expr): boolean {
  return literal.op === 'constant' ? literal.values.every(Number.isFinite) : literal.args.every(isFinite);
}

function declare(unit: Unit, variable: Variable): string {
  const { module } = unit;
  const { name: at, type, literal, initializer } = variable;
  const name = module.uniqueName(at.text);
  const body = new Body(unit, at);
  if (variable.storage === 'groupshared') {
    const words = isHeldAsWords(module, variable);
    const stored = words
      ? `array<${variable.atomic ? 'atomic<u32>' : 'u32'}, ${type.size}>`
      : module.type(type);
    module.pipeline.groupsharedBytes += roundUp(words ? 4 * type.size : wgslLayout(type).size, 16);
    module.declare(`var<workgroup> ${name}: ${stored};`, at);
  } else if (literal && isFinite(literal)) {
    module.declare(`const ${name} = ${emitExpression(body, literal)};`, at);
  } else if (isSteadyStatic(variable)) {
    body.define(`fn ${name}() -> ${module.type(type)}`, () => {
      body.line(`return ${initializer ? bare(emitExpression(body, initializer)) : zero(module, type)};`);
    });
    return `${name}()`;
  } else {
    module.declare(`var<private> ${name}: ${module.type(type)};`, at);
  }
  return name;
}

export function globalName(unit: Unit, variable: Variable): string {
  if (!unit.globals.has(variable)) unit.globals.set(variable, declare(unit, variable));
  return unit.globals.get(variable)!;
}

/** Gives the statics that have storage their first values, in the order of their declarations. */
export function initializeStatics(body: Body): void {
  const { program, usage, func } = body.unit.entry;
  for (const variable of program.globals) {
    const { storage, initializer, name } = variable;
    if (storage !== 'static' || !initializer || !usage.globals.has(variable) || isSteadyStatic(variable))
      continue;
    body.at = name;
    body.line(`${globalName(body.unit, variable)} = ${bare(emitExpression(body, initializer))};`);
  }
  body.at = func.name;
}
