// What stands in for any part that did not load. It is plain DOM, since Preact may be the part that is missing.
import { href } from '../../src/site/href';

/** Makes one more attempt, and says whether it worked. */
export type Attempt = () => Promise<boolean>;

export function siteAnswers(): Promise<boolean> {
  return fetch(href('/site.json'), { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * Chromium 156 fetches a failed module anew. Firefox 153 remembers the failure, be it a dependency's, as long as
 * the page lives, and a new edition may have replaced the file. Only a reload mends those, so it comes second.
 * Resolves to false if neither can help.
 */
export async function tryAgain(attempt: Attempt): Promise<boolean> {
  if (await attempt()) return true;
  if (!(await siteAnswers())) return false;
  location.reload();
  return true;
}

/** Whoever shows the notice removes it when an attempt works. */
export function loadFailure(attempt: Attempt): HTMLElement {
  const notice = document.createElement('p');
  const message = document.createElement('span');
  const button = document.createElement('button');
  notice.className = 'load-failure no-print';
  Object.assign(message, { role: 'alert', textContent: 'This part could not be loaded.' });
  Object.assign(button, { type: 'button', className: 'button', textContent: 'Try again' });
  button.addEventListener('click', async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = 'true';
    if (!(await tryAgain(attempt)))
      message.textContent = 'This part still cannot be loaded. Check your connection.';
    button.ariaDisabled = null;
  });
  notice.append(message, button);
  return notice;
}

/** Starts a part once, however often it is called. While the code cannot be had, `show` has placed a notice. */
export function onDemand<Code>(
  fetchCode: () => Promise<Code>,
  start: (code: Code) => void | Promise<void>,
  show: (notice: HTMLElement) => void,
): Attempt {
  let running: Promise<boolean> | undefined;
  let notice: HTMLElement | undefined;

  function fail(): false {
    if (!notice?.isConnected) show((notice = loadFailure(attempt)));
    return false;
  }

  async function run(): Promise<boolean> {
    let code: Code;
    try {
      code = await fetchCode();
    } catch (error) {
      console.error(error);
      running = undefined;
      return fail();
    }
    notice?.remove();
    try {
      await start(code);
      return true;
    } catch (error) {
      // What has half started cannot start again, so this answer stands, and trying again reloads.
      reportError(error);
      return fail();
    }
  }

  const attempt: Attempt = () => (running ??= run());
  return attempt;
}
