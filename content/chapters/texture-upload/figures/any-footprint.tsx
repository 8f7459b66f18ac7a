import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { NumberField, Select } from '../../../../components/ui/fields';
import { FileButton } from '../../../../components/ui/widgets';
import { fullMipCount } from '../../../../src/d3d12/footprints';
import { FORMATS, formatInfo } from '../../../../src/d3d12/formats';
import { Footprints, paddingOf } from './parts/Footprints';
import { LONGEST_SIDE, refusal, type Texture } from './parts/texture';

const MOST_MEGABYTES = 64;
const FIRST = {
  width: 100,
  height: 60,
  format: formatInfo('R8G8B8A8_UNORM')!,
  mips: 3,
};
const OPTIONS = FORMATS.filter(({ stencil, type }) => !stencil && type !== 'TYPELESS').map(
  (format) => [format, format.name] as const,
);

function Calculator(): VNode {
  // Why a file was refused is part of the settings, so that the next change takes it away.
  const [settings, setSettings] = useState<Texture & { complaint?: string }>(FIRST);
  const set = (change: Partial<typeof settings>): void =>
    setSettings((earlier) => ({ ...earlier, complaint: undefined, ...change }));
  const [url, setUrl] = useState<string>();
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);

  const { width, height, mips, format, complaint } = settings;
  const texture = {
    width,
    height,
    format,
    mips: mips === 0 ? fullMipCount(width, height) : mips,
  };
  const reason = refusal(texture);
  const drawn = useRef(texture);
  if (!reason) drawn.current = texture;

  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    if (file.size > MOST_MEGABYTES << 20)
      return set({ complaint: `An image may be ${MOST_MEGABYTES} MB at most.` });
    const bitmap = await createImageBitmap(file).catch(() => undefined);
    if (!bitmap)
      return set({
        complaint: `${file.name} is not an image that this browser can read.`,
      });
    set({ width: bitmap.width, height: bitmap.height, mips: 0 });
    bitmap.close();
    setUrl(URL.createObjectURL(file));
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void take([...event.dataTransfer!.files]);
  }

  const fault = complaint ?? reason;
  return (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: '100%',
        gap: 'var(--space-3)',
      }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <div class={reason && 'stale'}>
        <Footprints texture={drawn.current} url={url} />
      </div>
      <Outcome text={fault ?? paddingOf(texture)} tone={fault ? 'fault' : undefined} />
      <div class="knobs" style={{ paddingInline: 0, paddingBottom: 0 }}>
        <NumberField
          label="Width"
          min={1}
          max={LONGEST_SIDE}
          value={width}
          onChange={(width) => set({ width })}
        />
        <NumberField
          label="Height"
          min={1}
          max={LONGEST_SIDE}
          value={height}
          onChange={(height) => set({ height })}
        />
        <NumberField
          label="Mips"
          name="Mips (0 for all)"
          min={0}
          max={15}
          value={mips}
          onChange={(mips) => set({ mips })}
        />
        <Select label="Format" options={OPTIONS} value={format} onChange={(format) => set({ format })} />
      </div>
      <FileButton accept="image/*" onFiles={take}>
        Choose or drop an image
      </FileButton>
    </div>
  );
}

// Exact sizes and a file need fields that a view's controls do not have.
export default { controls: [], draw: () => <Calculator /> } satisfies View;
