// Notices lie over the foot of a cell, so that they move nothing.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/widgets';
import { useCell, usePassingPart } from '../context';
import type { Notice } from '../live/notices';

function NoticeBox({ notice }: { notice: Notice }): VNode {
  const { topic, text, content, actions = {}, takesFocus } = notice;
  const { notices } = useCell();
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => void (takesFocus && first.current?.focus({ preventScroll: true })), [notice]);
  const choose = (act?: () => void): void => {
    notices.close(topic);
    act?.();
  };
  return (
    <div class="cell-notice" data-topic={topic} ref={usePassingPart()}>
      <p>{text}</p>
      {content}
      {Object.entries(actions).map(([label, act], index) => (
        <Button key={label} ref={index === 0 ? first : undefined} onClick={() => choose(act)}>
          {label}
        </Button>
      ))}
      <Button class="quiet" onClick={() => choose()}>
        Close
      </Button>
    </div>
  );
}

export function NoticeList(): VNode {
  return (
    <div class="cell-notices" role="status">
      {useCell().notices.shown.value.map((notice) => (
        <NoticeBox key={notice.topic} notice={notice} />
      ))}
    </div>
  );
}
