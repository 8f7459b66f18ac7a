// Pointing at a term lights up its other mentions: in prose, formulas, figures, a cell's views and code.

/** A rule, and not an attribute, since figures and views replace their elements as they move. */
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);

const GLOW = 'filter: drop-shadow(0 0 1px var(--accent)) drop-shadow(0 0 3px var(--accent))';
const WASH = '--lit: color-mix(in srgb, var(--hue, var(--accent)) 14%, transparent)';

let lit: Element | null = null;

/** Where these texts stand in a line, whatever tokens they cross. */
function rangesIn(line: Element, texts: string[]): Range[] {
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  const letters: [Node, number][] = [];
  for (let node; (node = walker.nextNode());)
    for (let offset = 0; offset < node.nodeValue!.length; offset++) letters.push([node, offset]);
  return texts.flatMap((text) => {
    const ranges: Range[] = [];
    for (let at = -1; (at = line.textContent.indexOf(text, at + 1)) >= 0;) {
      const [range, [last, offset]] = [new Range(), letters[at + text.length - 1]];
      range.setStart(...letters[at]);
      range.setEnd(last, offset + 1);
      ranges.push(range);
    }
    return ranges;
  });
}

function lightUp({ target }: Event): void {
  const term = (target as Element).closest?.<HTMLElement>('[data-lights], [data-hue]') ?? null;
  if (term === lit) return;
  lit = term;
  const { hue, lights = hue, code } = term?.dataset ?? {};
  // A drawing's own colours would only flicker under the pointer.
  const glows = lights && !term!.closest('.ui');
  sheet.replaceSync(
    [
      hue && `[data-hue="${hue}"] { ${WASH} }`,
      lights && `[data-lights="${lights}"] { ${WASH} }`,
      glows && `[data-part~="${lights}"] { ${GLOW} }`,
      glows && lights === hue && `fl-instrument [data-hue="${hue}"] { ${GLOW} }`,
    ]
      .filter(Boolean)
      .join(''),
  );
  const texts = code?.split('\n') ?? [];
  const lines = texts.length > 0 ? [...document.querySelectorAll('.cm-line, pre .line, .lines li')] : [];
  const mentions = lines.filter(({ textContent }) => texts.some((text) => textContent.includes(text)));
  CSS.highlights.set('term', new Highlight(...mentions.flatMap((line) => rangesIn(line, texts))));
}

document.addEventListener('pointerover', lightUp);
document.addEventListener('focusin', lightUp);

export {};
