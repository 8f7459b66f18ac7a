// Completion and hover text, from the compiler.
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { EditorState, type Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { ShaderText } from '../../../src/hlsl/service-types';
import { complete, hover } from '../../../src/hlsl/services';
import { helpCard } from '../../ui/editor/help-card';

export type TextOf = (state: EditorState) => ShaderText;

export function languageHelp(textOf: TextOf): Extension {
  function autocomplete(context: CompletionContext): CompletionResult | null {
    const typed = context.matchBefore(/[\w.]+/)?.text ?? '';
    // `1.` is the start of a number, and asks for no member.
    const wanted = context.explicit || /^(?!\.?\d)[\w.]/.test(typed);
    const found = wanted && complete(textOf(context.state), context.pos);
    if (!found) return null;
    const options = found.options.map(({ label, kind, detail, info }) => ({
      label,
      detail,
      boost: kind === 'variable' ? 1 : 0,
      info: info ? () => helpCard(undefined, info) : undefined,
    }));
    return { from: found.from, options, validFor: /^\w*$/ };
  }

  return [
    EditorState.languageData.of(() => [{ autocomplete }]),
    hoverTooltip(({ state }, position) => {
      const found = hover(textOf(state), position);
      if (!found) return null;
      return {
        pos: found.from,
        end: found.to,
        above: true,
        create: () => ({ dom: helpCard(found.code, found.info) }),
      };
    }),
  ];
}
