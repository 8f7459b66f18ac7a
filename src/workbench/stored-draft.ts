// A draft as named texts: `ID/PART`, with its signatures written as descriptions.
import { parseDescription } from '../d3d12/root-signature/parse-description';
import { printDescription } from '../d3d12/root-signature/print-description';
import { NOTATIONS, stockDraft, type Draft, type Notation } from './draft';
import type { Example } from './examples';

type Texts = Record<string, string | undefined>;

const asideOf = (id: string, notation: Notation): string => `${id}/aside/${notation}/`;

export function textsOf({ id }: Example, draft: Draft): Texts {
  const aside = NOTATIONS.flatMap((notation) =>
    draft.aside[notation].map((text, index) => [asideOf(id, notation) + index, text]),
  );
  return {
    [`${id}/hlsl`]: draft.hlsl,
    [`${id}/program`]: draft.program,
    [`${id}/shader`]: draft.shader,
    [`${id}/signature`]: printDescription(draft.signature),
    [`${id}/promised`]: draft.promised ? printDescription(draft.promised) : '',
    ...Object.fromEntries(aside),
  };
}

/** What is not stored is as the book has it. */
export function draftOf(example: Example, texts: Texts): Draft {
  const stock = stockDraft(example);
  const part = (name: string): string | undefined => texts[`${example.id}/${name}`];
  const aside = (notation: Notation): string[] => {
    const found: string[] = [];
    for (let text; (text = texts[asideOf(example.id, notation) + found.length]) !== undefined;)
      found.push(text);
    return found;
  };
  return {
    hlsl: part('hlsl') ?? stock.hlsl,
    program: part('program') ?? stock.program,
    shader: part('shader') ?? stock.shader,
    signature: parseDescription(part('signature') ?? '').signature ?? stock.signature,
    promised: parseDescription(part('promised') ?? '').signature,
    aside: { hlsl: aside('hlsl'), program: aside('program') },
  };
}
