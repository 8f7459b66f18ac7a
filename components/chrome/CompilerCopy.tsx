// The C++ compiler is several times the size of the book, so an offline copy has it only if the reader asks.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fetchKit, KitReader, missingFrom } from '../../src/cpp/kit-store';
import { megabytes } from '../../src/cpp/progress';
import { useAwaited } from '../ui/use-awaited';
import { Button } from '../ui/widgets';

async function bytesMissing(): Promise<number> {
  const kit = await fetchKit();
  return (await missingFrom(kit)).reduce((sum, file) => sum + kit[file].bytes, 0);
}

async function saveKit(onDownload: (bytes: number) => void): Promise<void> {
  const kit = await fetchKit();
  const reader = new KitReader(kit, onDownload);
  for (const file of await missingFrom(kit)) await reader.read(file);
}

export default function CompilerCopy(): VNode | null {
  const [tries, setTries] = useState(0);
  const [fetched, setFetched] = useState<number>();
  const found = useAwaited(
    () => bytesMissing().then((missing) => ({ tries, missing }), console.error),
    [tries],
  );
  async function save(): Promise<void> {
    setFetched(0);
    await saveKit(setFetched).catch(console.error);
    setFetched(undefined);
    setTries(tries + 1);
  }
  if (!found || found.tries !== tries) return null;
  if (found.missing === 0) return <p role="status">The C++ compiler is saved too.</p>;
  return (
    <>
      <Button
        icon="download"
        aria-disabled={fetched !== undefined || undefined}
        onClick={() => fetched ?? save()}
      >
        Add the C++ compiler ({megabytes(found.missing)})
      </Button>
      <p role="status">
        {fetched !== undefined ? (
          <progress aria-label="Download" value={fetched / found.missing} />
        ) : tries > 0 ? (
          'The compiler could not be saved. Check your connection and free space.'
        ) : (
          'Without it, C++ cells run offline but cannot be edited.'
        )}
      </p>
    </>
  );
}
