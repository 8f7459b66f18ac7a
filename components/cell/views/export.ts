import { download } from '../dom';
import { svgElement } from './drawing';

const PROPERTIES =
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray font-size font-weight text-anchor dominant-baseline'.split(
    ' ',
  );

/** Saves a view as a file that needs no style sheet. */
export function saveSvg(svg: SVGElement, name: string, title: string): void {
  const copy = svg.cloneNode(true) as SVGElement;
  const originals = svg.querySelectorAll('*');
  copy.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(originals[index]);
    if (element.matches('.veil, .playhead')) return element.remove();
    for (const property of PROPERTIES) element.setAttribute(property, style.getPropertyValue(property));
    element.removeAttribute('class');
  });
  const [heading, paper] = [svgElement('title'), svgElement('rect')];
  heading.textContent = title;
  const fill = getComputedStyle(svg.closest('.cell-frame')!).backgroundColor;
  for (const [key, value] of Object.entries({ width: '100%', height: '100%', fill }))
    paper.setAttribute(key, value);
  copy.prepend(heading, paper);
  copy.removeAttribute('aria-hidden');
  copy.setAttribute('font-family', 'Inter, system-ui, sans-serif');
  download(name, new XMLSerializer().serializeToString(copy), 'image/svg+xml');
}
