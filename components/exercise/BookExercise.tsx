// An exercise in the book. Nothing but this loads until the reader starts it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BOOK_SCOPE } from '../../src/course/saved-work';
import { href } from '../../src/site/href';
import { shelf } from '../../src/storage/browser';
import { lazy } from '../ui/lazy';
import { Opener, ProgressBadge } from './Opener';
import { progressInBook } from '../../src/student/progress';

async function loadWorkspace(id: string): Promise<{ default: () => VNode }> {
  const [{ default: Workspace }, { default: SaveOffer }, exercise] = await Promise.all([
    import('./Workspace'),
    import('./SaveOffer'),
    fetch(href(`/exercises/${id}.json`)).then((response) => response.json()),
  ]);
  return {
    default: () => (
      <Workspace exercise={exercise} scope={BOOK_SCOPE} showsSolution saveOffer={<SaveOffer />} />
    ),
  };
}

export default function BookExercise({ id, alone }: { id: string; alone?: boolean }): VNode {
  const Loaded = useMemo(() => lazy<object>(() => loadWorkspace(id)), [id]);
  const progress = progressInBook(shelf, id);
  return (
    <>
      <ProgressBadge progress={progress} />
      {alone ? (
        <div class="workspace-slot no-print">
          <Loaded />
        </div>
      ) : (
        <Opener progress={progress}>
          <Loaded />
        </Opener>
      )}
    </>
  );
}
