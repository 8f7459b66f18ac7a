import type { VNode } from 'preact';
import { useContext, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { shelf } from '../../src/storage/browser';
import type { CodeEditorProps } from '../ui/CodeEditor';
import { Listing, type Handover } from '../ui/editor/Listing';
import { optionsOf, Select } from '../ui/fields';
import { Host } from '../ui/host';
import { lazy } from '../ui/lazy';
import { storageWarning } from '../ui/storage-warning';
import { Button } from '../ui/widgets';
import { Budget } from './Budget';
import { NOTATIONS } from '../../src/workbench/draft';
import { EXAMPLES } from '../../src/workbench/examples';
import { ParameterList } from './ParameterList';
import { Paths } from './Paths';
import { SHADER_FILE } from '../../src/workbench/shader-check';
import { Workbench, type Tab } from '../../src/workbench/store';

const TABS: Record<Tab, string> = { hlsl: 'HLSL', program: 'Program', cpp: 'C++' };
const FILES = { hlsl: 'signature.hlsl', program: 'description.ts' };
const CONFIRM_MS = 1600;

const CodeEditor = lazy(() => import('../ui/CodeEditor'));

function Code({ hidden, ...props }: CodeEditorProps & { hidden?: boolean }): VNode {
  const handover = useRef<Handover>(undefined);
  const listing = <Listing {...props} first={1} onLeave={(left) => (handover.current = left)} />;
  return (
    <div class="scroller" hidden={hidden}>
      <CodeEditor
        {...props}
        class="fill"
        fallback={!hidden && listing}
        onReady={(editor) => handover.current?.moved && editor.takeOver(handover.current)}
      />
    </div>
  );
}

/** It speaks of a copy only while that is still what it would copy. */
function Copy({ text }: { text?: string }): VNode {
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  useEffect(() => {
    const timer = setTimeout(() => setLast(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [last]);
  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(`${text}\n`);
      setLast({ text, copied: true });
    } catch {
      setLast({ text, copied: false });
    }
  }
  return (
    <Button class="quiet" aria-live="polite" disabled={text === undefined} onClick={() => copy(text!)}>
      {last && last.text === text ? (last.copied ? 'Copied' : 'Refused') : 'Copy'}
    </Button>
  );
}

function Verdict({ bench }: { bench: Workbench }): VNode {
  const [faults, unreadable] = [bench.faults.value, bench.unreadable.value];
  const warning = storageWarning(bench.saved);
  return (
    <ul class="verdict" aria-label="Verdict" aria-live="polite" tabIndex={0}>
      {warning && <li class="warning">{warning}</li>}
      {faults.map(({ message, severity }) => (
        <li class={severity}>{message}</li>
      ))}
      {unreadable && (
        <li class="aside">
          Until {FILES[unreadable]} can be read, the other views show an earlier signature.
        </li>
      )}
      {faults.length === 0 && <li class="fine">Valid, and it feeds every register that the shader uses.</li>}
    </ul>
  );
}

function Header({ bench }: { bench: Workbench }): VNode {
  const [canUndo, edited] = [bench.canUndo.value, bench.edited.value];
  const undoing = canUndo && !edited;
  return (
    <header>
      <strong>Root signature workbench</strong>
      <Select
        label="Example"
        options={EXAMPLES.map((example) => [example, example.name] as const)}
        value={bench.example.value}
        onChange={(example) => bench.open(example)}
      />
      <Select
        label="Version"
        options={optionsOf(['1.1', '1.0'] as const)}
        value={bench.draft.value.signature.version}
        onChange={(version) => bench.setVersion(version)}
      />
      <Button
        class="reset"
        aria-live="polite"
        disabled={!undoing && !edited}
        onClick={() => (undoing ? bench.undo() : bench.reset())}
      >
        {undoing ? 'Undo' : 'Reset'}
      </Button>
      {canUndo && edited && (
        <Button class="quiet" onClick={() => bench.undo()}>
          Swap with earlier edits
        </Button>
      )}
    </header>
  );
}

function Texts({ bench }: { bench: Workbench }): VNode {
  const [draft, tab] = [bench.draft.value, bench.tab.value];
  return (
    <div class="pane">
      <div class="pane-head">
        <div class="views" role="radiogroup" aria-label="Notation">
          {Object.entries(TABS).map(([each, name]) => (
            <label>
              <input
                type="radio"
                name="signature-view"
                checked={each === tab}
                onChange={() => (bench.tab.value = each as Tab)}
              />
              {name}
            </label>
          ))}
        </div>
        <Copy text={bench.copyable.value} />
      </div>
      {NOTATIONS.map((notation) => (
        <Code
          key={`${bench.example.value.id}/${notation}`}
          file={FILES[notation]}
          text={draft[notation]}
          marks={bench.marksIn(notation)}
          onChange={(text) => bench.type(notation, text)}
          hidden={notation !== tab}
        />
      ))}
      <Code file="signature.cpp" text={bench.cpp.value} readOnly hidden={tab !== 'cpp'} />
      {tab !== 'cpp' && draft.aside[tab].length > 0 && (
        <div class="set-aside">
          An earlier text is set aside.
          <Button onClick={() => bench.restoreText(tab)}>Bring it back</Button>
        </div>
      )}
    </div>
  );
}

/** Each example has editors of its own, so that undoing in one cannot bring in another's text. */
export default function WorkbenchView(): VNode {
  const bench = useMemo(() => new Workbench(shelf), []);
  const { signature, shader } = bench.draft.value;
  // The built page may show another signature than the reader's draft.
  const waiting = !useContext(Host);
  return (
    <>
      <fieldset disabled={waiting}>
        <Header bench={bench} />
      </fieldset>
      <Budget signature={signature} />
      <div class="panes">
        <div class="pane">
          <div class="pane-head">
            <span class="label">Parameters</span>
          </div>
          <ParameterList
            signature={signature}
            disabled={waiting}
            problems={bench.problems.value}
            onChange={(changed) => bench.setSignature(changed)}
          />
        </div>
        <Texts bench={bench} />
        <Verdict bench={bench} />
        <div class="pane lower">
          <div class="scroller paths" role="group" aria-label="Paths to the registers" tabIndex={0}>
            <Paths signature={signature} shaders={bench.shaders.value.stages} />
          </div>
        </div>
        <div class="pane lower">
          <div class="pane-head">
            <span class="label">Shader</span>
          </div>
          <Code
            key={bench.example.value.id}
            file={SHADER_FILE}
            text={shader}
            marks={bench.mismatches.value}
            onChange={(text) => bench.type('shader', text)}
          />
        </div>
      </div>
    </>
  );
}
