import './project.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../ui/widgets';

/** For a folder that holds several programs. */
export function ProjectChoice({
  projects,
  onChoose,
}: {
  projects: string[];
  onChoose(project: string): void;
}): VNode {
  const list = useRef<HTMLSelectElement>(null);
  return (
    <>
      <select ref={list} aria-label="Project">
        {projects.map((project) => (
          <option value={project}>{project}</option>
        ))}
      </select>
      <Button class="primary" onClick={() => onChoose(list.current!.value)}>
        Open
      </Button>
    </>
  );
}
