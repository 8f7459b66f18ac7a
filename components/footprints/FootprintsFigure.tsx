import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { poster } from '../../content/assets/poster.asset';
import { fullMipCount } from '../../src/d3d12/footprints';
import { FORMATS, formatInfo } from '../../src/d3d12/formats';
import { NumberField, Select } from '../ui/fields';
import { FileButton } from '../ui/widgets';
import { Layout } from './Layout';
import { LONGEST_SIDE, refusal, type Texture } from './texture';

const MOST_MEGABYTES = 64;
const FIRST = { width: 100, height: 60, format: formatInfo('R8G8B8A8_UNORM')!, mips: 3 };
const OPTIONS = FORMATS.filter(({ stencil, type }) => !stencil && type !== 'TYPELESS').map(
  (format) => [format, format.name] as const,
);

function posterBlob(): Promise<Blob> {
  const { width, height, pixels } = poster(400, 240);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
  return canvas.convertToBlob();
}

export default function FootprintsFigure(): VNode {
  // Why a file was refused is part of the settings, so that the next change takes it away.
  const [settings, setSettings] = useState<Texture & { complaint?: string }>(FIRST);
  const set = (change: Partial<typeof settings>): void =>
    setSettings((earlier) => ({ ...earlier, complaint: undefined, ...change }));
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    void posterBlob().then((blob) => setUrl((chosen) => chosen ?? URL.createObjectURL(blob)));
  }, []);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);

  const { width, height, mips, format, complaint } = settings;
  const texture = { width, height, format, mips: mips === 0 ? fullMipCount(width, height) : mips };
  const reason = refusal(texture);
  const drawn = useRef(texture);
  if (!reason) drawn.current = texture;

  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    if (file.size > MOST_MEGABYTES << 20)
      return set({ complaint: `An image may be ${MOST_MEGABYTES} MB at most.` });
    const bitmap = await createImageBitmap(file).catch(() => undefined);
    if (!bitmap) return set({ complaint: `${file.name} is not an image that this browser can read.` });
    set({ width: bitmap.width, height: bitmap.height, mips: 0 });
    bitmap.close();
    setUrl(URL.createObjectURL(file));
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void take([...event.dataTransfer!.files]);
  }

  return (
    <div onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div class="settings">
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
          label="Mips (0 for all)"
          min={0}
          max={15}
          value={mips}
          onChange={(mips) => set({ mips })}
        />
        <Select label="Format" options={OPTIONS} value={format} onChange={(format) => set({ format })} />
        <FileButton accept="image/*" onFiles={take}>
          Choose or drop an image
        </FileButton>
      </div>
      <p role="status">{complaint ?? reason}</p>
      <div class={reason ? 'result stale' : 'result'} style={url && `--picture: url("${url}")`}>
        <Layout texture={drawn.current} />
      </div>
    </div>
  );
}
