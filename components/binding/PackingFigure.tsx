// The two layouts as rows of 16 bytes, side by side, and the struct that mends the difference.
import type { VNode } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import { shelf } from '../../src/storage/browser';
import { SavedTexts } from '../../src/storage/saved-texts';
import { optionsOf, Select } from '../ui/fields';
import { Host } from '../ui/host';
import { storageWarning } from '../ui/storage-warning';
import {
  endOf,
  matchingStruct,
  pack,
  ROW,
  verdict,
  type Member,
  type Packing,
  type Run,
} from '../../src/shader-tools/packing';
import { EXAMPLES } from './packing-examples';

const NAMES = Object.keys(EXAMPLES);
const saved = new SavedTexts(shelf, 'fenceline:packing');

function withinRows({ offset, size }: Run): Run[] {
  const room = ROW - (offset % ROW);
  if (size <= room) return [{ offset, size }];
  return [{ offset, size: room }, ...withinRows({ offset: offset + room, size: size - room })];
}

function Bytes({ title, members, side }: { title: string; members: Member[]; side: 'hlsl' | 'cpp' }): VNode {
  const runsOf = ({ hlsl, cpp }: Member): Run[] => (side === 'hlsl' ? hlsl : withinRows(cpp));
  const rows = Math.ceil(endOf(members.at(-1)!.hlsl.at(-1)!) / ROW);
  const places = members.map((member) => `${member.name} at byte ${runsOf(member)[0].offset}`);
  const blocks = members.flatMap((member, index) => {
    const runs = runsOf(member);
    const longest = runs.reduce((a, b) => (b.size > a.size ? b : a));
    return runs.map(({ offset, size }) => (
      <span
        class={side === 'cpp' && !member.agrees ? 'member wrong' : 'member'}
        style={`grid-area: ${Math.floor(offset / ROW) + 1} / ${(offset % ROW) + 2} / span 1 / span ${size}`}
        data-hue={(index % 7) + 1}
      >
        {offset === longest.offset && member.name}
      </span>
    ));
  });
  return (
    <div>
      <span class="label">{title}</span>
      <div class="bytes" role="img" aria-label={`${title}: ${places.join(', ')}.`}>
        {Array.from({ length: rows }, (_, row) => [
          <span class="offset" style={`grid-row: ${row + 1}`}>
            {row * ROW}
          </span>,
          <span class="row" style={`grid-row: ${row + 1}`} />,
        ])}
        {blocks}
      </div>
    </div>
  );
}

export default function PackingFigure(): VNode {
  const [name, setName] = useState(NAMES[0]);
  // An emptied field is filled again only when it is left, since emptying may be the first step of pasting.
  const [emptied, setEmptied] = useState(false);
  const text = emptied ? '' : (saved.texts[name] ?? EXAMPLES[name]);
  const result = useMemo(() => pack(text), [text]);
  const refused = typeof result === 'string';
  // While a text is refused, this example's last drawing stays, in grey.
  const drawn = useRef<Record<string, Packing>>({}).current;
  const packing = (drawn[name] = refused ? (drawn[name] ?? pack(EXAMPLES[name])) : result);
  const stale = refused ? ' stale' : '';

  function type(typed: string): void {
    setEmptied(typed === '');
    saved.change({ [name]: typed && typed !== EXAMPLES[name] ? typed : undefined });
  }

  return (
    <>
      <div class="top">
        <Select label="Example" options={optionsOf(NAMES)} value={name} onChange={setName} />
        <p role="status" class={refused ? 'refused' : undefined}>
          {refused ? result : verdict(result)}
        </p>
      </div>
      <label class="source">
        <span class="label">HLSL (empty it to reset)</span>
        <textarea
          class="text"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          wrap="off"
          readOnly={!useContext(Host)}
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={() => setEmptied(false)}
        />
      </label>
      <div class={`layouts${stale}`} tabIndex={0} role="group" aria-label="The two layouts">
        <Bytes title="HLSL reads" members={packing.members} side="hlsl" />
        <Bytes title="Plain C++ writes" members={packing.members} side="cpp" />
      </div>
      <div class="struct">
        <span class="label">A struct that agrees</span>
        <div class="text" tabIndex={0} role="group" aria-label="A struct that agrees">
          {!refused && matchingStruct(result)}
        </div>
      </div>
      <p role="alert">{storageWarning(saved)}</p>
    </>
  );
}
