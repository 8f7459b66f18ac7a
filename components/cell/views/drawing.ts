// Views describe a picture as a list of shapes, and a layer changes only the elements that differ.

export type Shape = [tag: string, attributes: Record<string, string | number>, text?: string];

export interface Size {
  width: number;
  height: number;
}

/** Views are drawn for this size of type, and scale with it. */
const FONT_SIZE = 13;
/** The mean width of a label's letters. */
const LETTER = 6.2;
const HUES = 8;
/** The width of a view on A4 or Letter. */
export const PAPER_WIDTH = 610;

export function svgElement(tag: string): SVGElement {
  return document.createElementNS('http://www.w3.org/2000/svg', tag);
}

export class Layer {
  private readonly group = svgElement('g');
  private readonly elements: SVGElement[] = [];
  private shapes: Shape[] = [];

  constructor(svg: Element) {
    svg.append(this.group);
  }

  /** Moves the layer sideways, which repaints neither it nor what lies under it. */
  slideTo(x: number): void {
    this.group.classList.add('sliding');
    this.group.style.transform = `translateX(${round(x)}px)`;
  }

  draw(shapes: Shape[]): void {
    const { elements } = this;
    shapes.forEach(([tag, attributes, text], index) => {
      let [, before, oldText] = this.shapes[index] ?? [];
      if (elements[index]?.tagName !== tag) {
        const element = svgElement(tag);
        if (elements[index]) elements[index].replaceWith(element);
        else this.group.append(element);
        elements[index] = element;
        [before, oldText] = [{}, undefined];
      }
      const element = elements[index];
      for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
      for (const name in attributes) {
        if (attributes[name] !== before[name]) element.setAttribute(name, String(attributes[name]));
      }
      if (text !== oldText) element.textContent = text ?? '';
    });
    for (const element of elements.splice(shapes.length)) element.remove();
    this.shapes = shapes;
  }
}

/** The size of an SVG in its own units, kept up to date. */
export function watchSize(svg: Element, onChange: () => void, signal: AbortSignal): Size {
  const size = { width: 0, height: 0 };
  const resize = (width?: number): void => {
    const scale = parseFloat(getComputedStyle(svg).fontSize) / FONT_SIZE;
    size.width = width ?? svg.parentElement!.clientWidth / scale;
    size.height = svg.parentElement!.clientHeight / scale;
    if (!size.width) return;
    svg.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`);
    onChange();
  };
  new ResizeObserver(() => resize()).observe(svg.parentElement!);
  // No observer is told of the paper's size.
  addEventListener('beforeprint', () => resize(PAPER_WIDTH), { signal });
  addEventListener('afterprint', () => resize(), { signal });
  return size;
}

/** Where the names end and the picture starts, alike in every view. */
export function marginOf({ width }: Size): number {
  return width < 520 ? 70 : 122;
}

export function hueOf(frame: number): number {
  return frame > 0 ? ((Math.ceil(frame) - 1) % HUES) + 1 : HUES;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function box(style: string, x: number, y: number, width: number, height: number, hue?: number): Shape {
  const place = {
    x: round(x),
    y: round(y),
    width: round(Math.max(0, width)),
    height: round(Math.max(0, height)),
  };
  return ['rect', { class: style, ...place, rx: Math.min(3, height / 4), ...(hue && { 'data-hue': hue }) }];
}

export function label(style: string, x: number, y: number, text: string, hue?: number): Shape {
  return ['text', { class: style, x: round(x), y: round(y), ...(hue && { 'data-hue': hue }) }, text];
}

export function path(style: string, ...steps: (string | number)[]): Shape {
  return [
    'path',
    { class: style, d: steps.map((step) => (typeof step === 'number' ? round(step) : step)).join(' ') },
  ];
}

/** The first of these texts that fits. */
export function fitting(width: number, ...texts: string[]): string | undefined {
  return texts.find((text) => text.length * LETTER + 8 <= width);
}

export function shortened(text: string, width: number): string {
  const letters = Math.max(2, Math.floor(width / LETTER));
  if (text.length <= letters) return text;
  // What tells `allocators[0]` from `allocators[1]` is at the end.
  const tail = Math.min(3, letters - 2);
  return `${text.slice(0, letters - tail - 1)}…${text.slice(text.length - tail)}`;
}

/** Objects of the book's `present`, which are not the reader's concern. */
export function isBackstage(name: string): boolean {
  return name.includes("present's ");
}
