// New parts for a signature, and the return of its flags.
import {
  APPEND,
  DEFAULT_SAMPLER,
  claimsOf,
  registerName,
  type DescriptorRange,
  type Register,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
} from '../d3d12/root-signature';
import type { RegisterClass } from '../hlsl/reflection';

/** A root descriptor's kind is its class of register. */
export type Kind = 'constants' | 'table' | RegisterClass;

function freeRegister(signature: RootSignature, registerClass: RegisterClass): Register {
  const taken = claimsOf(signature).filter((claim) => claim.registerClass === registerClass && !claim.space);
  const free = (register: number): boolean =>
    taken.every((claim) => register < claim.register || register > claim.last);
  const register = [0, ...taken.map(({ last }) => (last + 1) >>> 0)].find(free) ?? 0;
  return { registerClass, register, space: 0 };
}

const rangeAt = (register: Register): DescriptorRange => ({
  ...register,
  count: 1,
  offset: APPEND,
  flags: 0,
});

export function newRange(signature: RootSignature, registerClass: RegisterClass = 't'): DescriptorRange {
  return rangeAt(freeRegister(signature, registerClass));
}

export function newSampler(signature: RootSignature): StaticSampler {
  return { ...freeRegister(signature, 's'), desc: { ...DEFAULT_SAMPLER }, visibility: 'ALL' };
}

/** Keeps the visibility of `old`, and the register that it fed where the new kind can feed it. */
export function newParameter(signature: RootSignature, kind: Kind, old?: RootParameter): RootParameter {
  const fed = old?.kind === 'table' ? old.ranges[0] : old;
  const registerClass = kind === 'table' ? (fed?.registerClass ?? 't') : kind === 'constants' ? 'b' : kind;
  const { register, space } =
    fed?.registerClass === registerClass ? fed : freeRegister(signature, registerClass);
  const place = { registerClass, register, space };
  const visibility = old?.visibility ?? 'ALL';
  if (kind === 'table') return { kind, ranges: [rangeAt(place)], visibility };
  if (kind === 'constants') return { kind, ...place, count: 4, visibility };
  return { kind: 'descriptor', ...place, flags: 0, visibility };
}

/** Each part that takes flags, with the marks by which it is known again after edits, the surest first. */
function flagged({ parameters }: RootSignature): { part: { flags: number }; marks: string[] }[] {
  return parameters.flatMap((entry, parameter) => {
    const parts = entry.kind === 'table' ? entry.ranges : entry.kind === 'descriptor' ? [entry] : [];
    return parts.map((part, range) => {
      const register = `${entry.kind} ${registerName(part)}`;
      const position = `${entry.kind} ${part.registerClass} ${parameter} ${range}`;
      return { part, marks: [`${register} ${entry.visibility}`, register, position] };
    });
  });
}

/** `signature` in version 1.1, where each part that `earlier` also had gets its flags back. */
export function withFlagsOf(earlier: RootSignature | undefined, signature: RootSignature): RootSignature {
  const result: RootSignature = { ...structuredClone(signature), version: '1.1' };
  const [donors, waiting] = [new Set(earlier && flagged(earlier)), new Set(flagged(result))];
  for (const mark of [0, 1, 2]) {
    for (const taker of waiting) {
      const donor = [...donors].find(({ marks }) => marks[mark] === taker.marks[mark]);
      if (!donor) continue;
      taker.part.flags = donor.part.flags;
      donors.delete(donor);
      waiting.delete(taker);
    }
  }
  return result;
}
