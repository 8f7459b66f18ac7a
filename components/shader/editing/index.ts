import type { Extension } from '@codemirror/state';
import type { Shaders } from '../shaders';
import { caretBar } from './caret-bar';
import { colourPickers } from './colours';
import { languageHelp, type TextOf } from './help';
import { draggableNumbers } from './numbers';

export function editingTools(shaders: Shaders, file: string): Extension {
  const textOf: TextOf = ({ doc }) => shaders.text(file, doc.toString());
  const readOnly = shaders.live.host.options.readOnly?.includes(file);
  const linear = (): boolean => shaders.linearColours;
  return [languageHelp(textOf), caretBar(textOf), readOnly ? [] : [draggableNumbers, colourPickers(linear)]];
}
