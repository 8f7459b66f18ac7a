// Notices about code that was written for somewhere else.
import './project.css';
import { computed } from '@preact/signals';
import { analyze } from '../../../src/hlsl/services';
import type { LiveCell } from '../live-cell';
import { withEntryPoints } from '../../../src/project/entry-points';
import { hasStamp } from '../../../src/project/fitting/stamp';
import { hintIn } from '../../../src/project/porting';

const TYPING_PAUSE_MS = 1000;

const CPP_OFFERS = { program: 'Make it a C++ cell', piece: 'Put it in a small program' };

function offerPorting(live: LiveCell): void {
  const hint = computed(() => hintIn(live.texts, live.store.program));
  live.watch(
    () => hint.value && [hint.value.language, hint.value.cpp, hint.value.file].join(),
    (found) => {
      if (!found) return live.notices.close('porting');
      const { language, advice, changes, cpp, file } = hint.value!;
      const take = (): unknown => live.fetching(async () => (await import('./to-cpp')).makeCpp(live, file));
      const actions = cpp && !live.options.fixedFiles ? { [CPP_OFFERS[cpp]]: take } : {};
      const content = changes.length > 0 && !(cpp && live.store.isCpp) && (
        <table>
          <tr>
            <th>{language}</th>
            <th>{language === 'C++' ? 'TypeScript' : 'Here'}</th>
          </tr>
          {changes.map((change) => (
            <tr>
              {change.map((code) => (
                <td>{code}</td>
              ))}
            </tr>
          ))}
        </table>
      );
      const lacksMain = cpp === 'piece' && live.store.isCpp && file === live.store.program;
      const seen = lacksMain ? 'This code has no main function.' : `This looks like ${language}.`;
      live.notify(`${seen} ${advice}`, {
        topic: 'porting',
        content,
        actions,
        holds: () => true,
      });
    },
  );
}

function offerEntryPoints(live: LiveCell): void {
  live.watch(
    () => live.state.errors.find(({ rule }) => rule === 'SHADER_ERROR'),
    (error) => {
      const { program, tabs } = live.store;
      const file = error?.file ?? tabs[1];
      if (!error || !tabs.includes(file) || live.store.isCpp) return;
      const { entryPoints, diagnostics } = analyze({ file, files: live.files });
      const fitted = withEntryPoints(live.texts[program], file, entryPoints);
      if (fitted === live.texts[program] || diagnostics.some(({ severity }) => severity === 'error')) return;
      const names = entryPoints.map(({ name }) => name).join(' and ');
      live.notify(`${file} starts at ${names}, and the program asks for another name.`, {
        topic: 'entry',
        actions: { 'Change the program': () => live.store.change({ texts: { [program]: fitted } }) },
      });
    },
  );
}

/** A program that the reader has not edited can follow what they type or paste into its shaders. */
function offerFit(live: LiveCell): void {
  const opening = live.texts;
  async function offer(fails: boolean): Promise<void> {
    const [{ refitOf, sayFitted, sayUnrun }, { FIT, replaceFiles }] = await Promise.all([
      import('./fitting'),
      import('./transfers'),
    ]);
    const fitted = refitOf(live, live.texts);
    if (!fitted || fitted instanceof Error || !fitted.losesNothing) return;
    const isStarter = live.texts[live.store.program] === live.options.starter;
    if (isStarter && !fails && fitted.unrun.length === 0) return;
    live.notices.close('entry');
    live.notify(sayUnrun(fitted), {
      topic: 'fit',
      actions: { [FIT]: () => replaceFiles(live, fitted.texts, sayFitted(fitted)) },
    });
  }
  live.watch(
    () => {
      const [program, fails] = [live.texts[live.store.program], live.state.errors.length > 0];
      const mayGo = !live.store.isCpp && (program === live.options.starter || hasStamp(program));
      return mayGo && (fails || live.texts !== opening) && !live.options.fixedFiles && { fails };
    },
    (state) => {
      if (!state) return;
      const timer = setTimeout(() => void offer(state.fails).catch(console.error), TYPING_PAUSE_MS);
      return () => clearTimeout(timer);
    },
  );
}

export function offerHints(live: LiveCell): void {
  offerPorting(live);
  offerEntryPoints(live);
  offerFit(live);
}
