// The tabs, and behind each a listing that turns into an editor when the reader reaches for the cell.
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { diffsIn } from '../../../src/cell/misuse';
import type { Finding } from '../../../src/findings/finding';
import { isCodeOf } from '../../../src/project/files';
import { activitiesAt } from '../../../src/run/readings';
import type { Pointer } from '../../ui/editor/annotations';
import type { Editor } from '../../ui/editor/editor';
import { Listing, type Handover } from '../../ui/editor/Listing';
import { lazy } from '../../ui/lazy';
import { Button, IconButton } from '../../ui/widgets';
import { useCell } from '../context';
import type { LiveCell } from '../live-cell';
import { FILES } from '../live/pane';

/** About as many lines as an editor shows at first. */
const OPENING_LINES = 20;

const CodeEditor = lazy(() => import('../../ui/CodeEditor'));
const FileList = lazy(() => import('../project/FileList'));

function faultsIn({ store, state }: LiveCell, file: string, debugLayer: boolean): Finding[] {
  const findings = state.messages(debugLayer).map(({ finding }) => finding);
  return findings
    .map((finding) => ({ ...finding, ...store.placeOf(finding, state.texts.value) }))
    .filter((finding) => finding.file === file && finding.line > 0);
}

/** Where threads stand: in a game, or at the playhead while it is in the past. */
function pointersOf({ driver, state, store }: LiveCell, file: string): Pointer[] {
  const moment = state.moment.value;
  const byHand = driver.strategy.value.kind === 'hand';
  const spans = moment?.inThePast ? activitiesAt(moment.shot.history, moment.shot.at) : undefined;
  if (!spans && !byHand) return [];
  const names = new Map<number, string[]>();
  for (const { id, kind, name, next } of state.lanes.value) {
    const { line, file: within } = store.placeOf(
      { line: (spans ? spans.get(id) : next)?.line ?? 0 },
      state.texts.value,
    );
    if (kind === 'thread' && line && within === file) names.set(line, [...(names.get(line) ?? []), name]);
  }
  return Array.from(names, ([line, here]) => ({ line, label: here.join(', ') }));
}

function FilePanel({ file, open }: { file: string; open: boolean }): VNode | null {
  const live = useCell();
  const { cell, store, code, options } = live;
  const text = useComputed(() => store.texts[file] ?? '').value;
  const cpp = store.isCpp;
  const owner = useComputed(() => store.version).value;
  const debugLayer = useComputed(() => store.setup.debugLayer).value;
  const pointers = useComputed(() =>
    JSON.stringify(isCodeOf(store.program, file) ? pointersOf(live, file) : []),
  ).value;
  const diffs = useMemo(() => diffsIn(cell, store.texts, file, store.misuses), [store.misuses]);
  const marks = faultsIn(live, file, debugLayer);
  const annotations = { marks, diffs, pointers: JSON.parse(pointers) as Pointer[] };
  const [editor, tools] = [code.editors.value.get(file), code.tools.value];

  // The cell opens at its author's place, and keeps in sight a diff or a fault that lies just below.
  const at = file === (cell.show.tab ?? cell.program) ? cell.show.at : undefined;
  const first = text.slice(0, Math.max(0, text.indexOf(at ?? ''))).split('\n').length;
  const keep = [...diffs, ...marks]
    .map(({ line }) => line)
    .find((line) => line > first && (!at || line < first + OPENING_LINES));
  const handover = useRef<Handover>(undefined);
  const placed = useRef(keep);
  useEffect(() => {
    if (editor && !live.used.peek() && !editor.view.hasFocus && keep && keep !== placed.current)
      editor.scrollToLine(first, keep);
    placed.current = keep;
  }, [keep]);
  useEffect(
    () => void (editor && tools && live.fetching(async () => editor.extend(await tools.extension(file)))),
    [editor, tools],
  );

  const listing = open && (
    <Listing
      {...{ file, text, cpp, first, keep, ...annotations }}
      onLeave={(left) => (handover.current = left)}
    />
  );
  if (
    !useComputed(() => code.reached.value && (live.folds.shows('code') || code.editors.value.size > 0)).value
  )
    return listing || null;
  return (
    <CodeEditor
      {...{ file, text, cpp, owner, ...annotations }}
      class="cell-editor"
      fallback={listing}
      readOnly={options.readOnly?.includes(file)}
      onChange={(typed) => store.change({ texts: { [file]: typed } }, { typed: true })}
      others={() => Object.values(store.texts)}
      onRun={() => live.run()}
      onReady={(created: Editor) => {
        if (handover.current?.moved) created.takeOver(handover.current);
        else created.scrollToLine(first, keep);
        code.editors.value = new Map(code.editors.peek()).set(file, created);
      }}
    />
  );
}

export function Code(): VNode {
  const live = useCell();
  const { store, code, folds, options } = live;
  const debugLayer = useComputed(() => store.setup.debugLayer).value;
  const panels = code.tools.value?.panels ?? {};
  const names = [...store.tabs, ...Object.keys(panels)];
  const active = code.active.value;
  const listing = active === FILES;
  const selected = useRef<HTMLButtonElement>(null);
  const shown = useRef(active);

  useLayoutEffect(() => {
    if (shown.current === active) return;
    shown.current = active;
    if (!selected.current) return;
    const { offsetLeft, offsetWidth, parentElement: strip } = selected.current;
    strip!.scrollLeft = offsetLeft - (strip!.clientWidth - offsetWidth) / 2;
    if (strip!.contains(document.activeElement)) selected.current.focus();
  });

  function moveByKey(event: KeyboardEvent): void {
    const index = names.indexOf(active);
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % names.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    code.active.value = names.at(to)!;
  }

  return (
    <div class="cell-code">
      <div class="cell-bar">
        <div class="tabs" role="tablist" aria-label="Files" onKeyDown={moveByKey}>
          {names.map((name) => (
            <button
              key={name}
              ref={name === active ? selected : undefined}
              type="button"
              role="tab"
              aria-selected={name === active}
              tabIndex={name === (listing ? names[0] : active) ? 0 : -1}
              data-faulty={
                faultsIn(live, name, debugLayer).some(({ severity }) => severity === 'error') ? '' : undefined
              }
              onClick={() => (code.active.value = name)}
            >
              {store.labelOf(name)}
            </button>
          ))}
        </div>
        <IconButton
          icon="folder"
          label={options.fixedFiles ? 'List the files' : 'Add, rename or remove files'}
          aria-pressed={listing}
          onClick={() => (code.active.value = listing ? store.program : FILES)}
        />
        <IconButton
          icon="wide"
          label="Give the editor the whole width"
          aria-pressed={folds.shows('wide')}
          onClick={() => folds.show('wide', !folds.shows('wide'))}
        />
        <Button
          class="quiet"
          icon="play"
          title="Run (Ctrl+Enter)"
          aria-keyshortcuts="Control+Enter"
          onClick={() => live.run()}
        >
          Run
        </Button>
      </div>
      <div class="cell-panels">
        {names.map((name) => {
          const [Panel, open] = [panels[name], name === active];
          return (
            <div key={name} role="tabpanel" aria-label={name} hidden={!open}>
              {Panel ? open && <Panel /> : <FilePanel file={name} open={open && live.folds.shows('code')} />}
            </div>
          );
        })}
        {listing && <FileList />}
      </div>
    </div>
  );
}
