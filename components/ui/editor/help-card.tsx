import { detached } from '../detached';
import { Prose } from '../widgets';

/** What completion and hover show of a name, in either language. */
export function helpCard(signature?: string, doc?: string): HTMLElement {
  return detached(
    <div class="cm-help">
      {signature && <pre>{signature}</pre>}
      {doc && (
        <p>
          <Prose text={doc} />
        </p>
      )}
    </div>,
  );
}
