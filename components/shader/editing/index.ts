import type { Extension } from '@codemirror/state';
import type { Shaders } from '../shaders';
import { caretBar } from './caret-bar';
import { colourPickers } from './colours';
import { headStart } from './head-start';
import { languageHelp, type TextOf } from './help';
import { draggableNumbers } from './numbers';

export function editingTools(shaders: Shaders, file: string): Extension {
  const textOf: TextOf = ({ doc }) => shaders.text(file, doc.toString());
  const readOnly = shaders.live.host.options.readOnly?.includes(file);
  const linear = (): boolean => shaders.linearColours;
  const changing = [
    headStart((text) => shaders.anticipate(shaders.text(file, text).files)),
    draggableNumbers,
    colourPickers(linear),
  ];
  return [languageHelp(textOf), caretBar(textOf), readOnly ? [] : changing];
}
