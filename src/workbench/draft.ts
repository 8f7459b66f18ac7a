// What the reader has made of one example. Each change gives a new draft, and none of them destroys typed text.
import {
  parseRootSignature,
  signatureKey,
  toVersion10,
  type Parsed,
  type RootSignature,
  type Version,
} from '../d3d12/root-signature';
import { parseDescription } from '../d3d12/root-signature/parse-description';
import { printDescription } from '../d3d12/root-signature/print-description';
import { printHlsl } from '../d3d12/root-signature/print-hlsl';
import type { Example } from './examples';
import { withFlagsOf } from './parts';

export const NOTATIONS = ['hlsl', 'program'] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface Draft extends Record<Notation | 'shader', string> {
  /** The last that could be read. */
  signature: RootSignature;
  /** While the version is 1.0, the signature as it last was in 1.1, for its flags. */
  promised?: RootSignature;
  /** Texts that had to make way for another signature, the latest first. */
  aside: Record<Notation, string[]>;
}

const PRINT = { hlsl: printHlsl, program: printDescription };

export function read(notation: Notation, text: string, version: Version): Parsed {
  return notation === 'hlsl' ? parseRootSignature(text, version) : parseDescription(text);
}

export function stockDraft({ signature: text, shader }: Example): Draft {
  const signature = parseRootSignature(text).signature!;
  const texts = { hlsl: printHlsl(signature), program: printDescription(signature), shader };
  return { ...texts, signature, aside: { hlsl: [], program: [] } };
}

const isTyped = (draft: Draft, notation: Notation): boolean =>
  draft[notation] !== PRINT[notation](draft.signature);

/** The notation whose typed text has a syntax error, so that the signature lags behind it. */
export function unreadableIn(draft: Draft): Notation | undefined {
  const { version } = draft.signature;
  return NOTATIONS.find((each) => isTyped(draft, each) && !read(each, draft[each], version).signature);
}

/** Brings every text but `kept` in step. A typed text that says the same is preferred to a printed one. */
export function withSignature(draft: Draft, signature: RootSignature, kept?: Notation): Draft {
  const earlier = draft.signature.version === '1.1' ? draft.signature : draft.promised;
  const promised = signature.version === '1.0' ? earlier : undefined;
  const next = { ...draft, signature, promised, aside: { ...draft.aside } };
  for (const notation of NOTATIONS.filter((each) => each !== kept)) {
    const typed = [...(isTyped(draft, notation) ? [draft[notation]] : []), ...draft.aside[notation]];
    const fitting = typed.find((text) => {
      const meant = read(notation, text, signature.version).signature;
      return meant && signatureKey(meant) === signatureKey(signature);
    });
    next[notation] = fitting ?? PRINT[notation](signature);
    next.aside[notation] = [...new Set(typed)].filter((text) => text !== fitting);
  }
  return next;
}

export function withText(draft: Draft, notation: Notation, text: string): Draft {
  const typed = { ...draft, [notation]: text };
  const { signature } = read(notation, text, draft.signature.version);
  return signature ? withSignature(typed, signature, notation) : typed;
}

/** An unfinished text stays as it is, and is read again in the new version. */
export function withVersion(draft: Draft, version: Version): Draft {
  const { signature, promised } = draft;
  if (version === signature.version) return draft;
  const unfinished = unreadableIn(draft);
  const converted = version === '1.0' ? toVersion10(signature) : withFlagsOf(promised, signature);
  const next = withSignature(draft, converted, unfinished);
  return unfinished ? withText(next, unfinished, draft[unfinished]) : next;
}

/** Shows the latest text that was set aside. The one that it displaces goes to the back, so all come round in turn. */
export function withTextRestored(draft: Draft, notation: Notation): Draft {
  const [text, ...others] = draft.aside[notation];
  if (text === undefined) return draft;
  // Even a printed one, which holds the work done in the form.
  if (!others.includes(draft[notation])) others.push(draft[notation]);
  const restored = withText({ ...draft, aside: { ...draft.aside, [notation]: others } }, notation, text);
  // Flags can be read only in 1.1.
  const needsFlags = unreadableIn(restored) === notation && read(notation, text, '1.1').signature;
  return needsFlags ? withVersion(restored, '1.1') : restored;
}
