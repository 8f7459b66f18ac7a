// A cell that a page makes as it runs, such as an exercise's. It saves nothing: its maker owns the texts.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell, Inputs, Texts } from '../../src/cell/cell';
import type { Batch } from '../../src/sandbox/protocol';
import type { LiveCell } from './live-cell';
import { createCell } from './scratch';

export interface CellHandle {
  run(): Promise<void>;
  replay(replay: string): Promise<void>;
  beScheduler(replay?: string): Promise<void>;
  reveal(file: string, line: number): Promise<void>;
  setInputs(inputs: Inputs): void;
}

interface Props {
  /** Read once: give a new `key` for another cell. */
  cell: Cell;
  texts?: Texts;
  readOnly?: string[];
  onTexts?(texts: Texts): void;
  onBatch?(batch: Batch): void;
  /** Called once the cell has started. */
  onReady?(handle: CellHandle): void;
}

export default function ScratchCell(props: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [live, setLive] = useState<LiveCell>();
  useLayoutEffect(() => {
    const made = createCell(parent.current!, props.cell, { texts: props.texts, readOnly: props.readOnly });
    void made.then((live) => {
      live.on('texts', () => latest.current.onTexts?.(live.texts));
      live.on('batch', (batch) => latest.current.onBatch?.(batch));
      setLive(live);
      latest.current.onReady?.(live);
    });
    return () => void made.then((live) => live.destroy());
  }, []);
  useLayoutEffect(() => props.texts && live?.setTexts(props.texts), [live, JSON.stringify(props.texts)]);
  return <div ref={parent} />;
}
