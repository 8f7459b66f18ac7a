import { toDom } from 'hast-util-to-dom';
import { poster } from '../../content/assets/poster.asset';
import { fullMipCount } from '../../src/d3d12/footprints';
import { formatInfo } from '../../src/d3d12/formats';
import { el, fill } from '../cell/dom';
import { drawing } from './drawing';
import { refusal } from './texture';

const MOST_MEGABYTES = 64;

function posterUrl(): string {
  const { width, height, pixels } = poster(400, 240);
  const canvas = el('canvas', { width, height });
  canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
  return canvas.toDataURL();
}

export default function mount(host: HTMLElement): void {
  const field = (name: string): HTMLInputElement => host.querySelector(`[name="${name}"]`)!;
  const status = host.querySelector('[role="status"]')!;
  let pictureUrl = '';

  function showPicture(url: string): void {
    URL.revokeObjectURL(pictureUrl);
    host.style.setProperty('--picture', `url("${(pictureUrl = url)}")`);
  }

  function update(): void {
    const [width, height, mips] = ['width', 'height', 'mips'].map((name) => field(name).valueAsNumber);
    const texture = {
      width,
      height,
      format: formatInfo(field('format').value)!,
      mips: mips === 0 ? fullMipCount(width, height) : mips,
    };
    const reason = refusal(texture);
    status.textContent = reason ?? '';
    host.toggleAttribute('data-refused', Boolean(reason));
    if (!reason) fill(host.querySelector('.result')!, ...drawing(texture).map((part) => toDom(part)));
  }

  async function useFile(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > MOST_MEGABYTES << 20)
      return void (status.textContent = `An image may be ${MOST_MEGABYTES} MB at most.`);
    const bitmap = await createImageBitmap(file).catch(() => undefined);
    if (!bitmap)
      return void (status.textContent = `${file.name} is not an image that this browser can read.`);
    field('width').valueAsNumber = bitmap.width;
    field('height').valueAsNumber = bitmap.height;
    field('mips').valueAsNumber = 0;
    bitmap.close();
    showPicture(URL.createObjectURL(file));
    update();
  }

  host.addEventListener('input', ({ target }) =>
    target === field('file') ? useFile(field('file').files![0]) : update(),
  );
  host.addEventListener('dragover', (event) => event.preventDefault());
  host.addEventListener('drop', (event) => {
    event.preventDefault();
    void useFile(event.dataTransfer!.files[0]);
  });
  showPicture(posterUrl());
  update();
}
