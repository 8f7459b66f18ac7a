import { InputError, toJson } from '../../src/course/documents';
import { href } from '../../src/site/href';
import { download } from '../cell/dom';

/** The page's element with this `data-name`, or its control with this `name`. */
export function named<Type extends HTMLElement = HTMLInputElement>(
  name: string,
  within: ParentNode = document.body,
): Type {
  return within.querySelector<Type>(`[data-name="${name}"], [name="${name}"]`)!;
}

export function onClick(name: string, listener: () => unknown): void {
  named(name).addEventListener('click', listener);
}

export async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(href(path)).catch(() => undefined);
  if (response?.ok) return response;
  throw new InputError(
    response ? `This site has no ${path}.` : 'The site could not be reached. Check your connection.',
  );
}

export function downloadJson(name: string, document: unknown): void {
  download(name, toJson(document), 'application/json');
}

/** Files dropped anywhere on the page. */
export function onDrop(take: (files: File[]) => void): void {
  const carriesFiles = (event: DragEvent): boolean => Boolean(event.dataTransfer?.types.includes('Files'));
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    take([...event.dataTransfer!.files]);
  });
}
