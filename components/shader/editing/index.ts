import type { Extension } from '@codemirror/state';
import type { Texts } from '../../../src/cell/cell';
import type { Shaders } from '../../../src/shader-tools/shaders';
import { caretBar } from './caret-bar';
import { colourPickers } from './colours';
import { headStart } from './head-start';
import { languageHelp, type TextOf } from './help';
import { draggableNumbers } from './numbers';

/** `anticipate` is for a file that can be edited. */
export function editingTools(shaders: Shaders, file: string, anticipate?: (files: Texts) => void): Extension {
  const textOf: TextOf = ({ doc }) => shaders.text(file, doc.toString());
  const reading = [languageHelp(textOf), caretBar(textOf)];
  if (!anticipate) return reading;
  return [
    reading,
    headStart((text) => anticipate(shaders.text(file, text).files)),
    draggableNumbers,
    colourPickers(() => shaders.linearColours.peek()),
  ];
}
