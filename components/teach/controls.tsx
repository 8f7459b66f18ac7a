// The fields and the dialog of the teachers' and students' forms.
import { h, type ComponentChildren, type InputHTMLAttributes, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

type FieldProps = Pick<
  InputHTMLAttributes,
  'name' | 'min' | 'max' | 'step' | 'maxLength' | 'required' | 'placeholder' | 'autocomplete' | 'aria-label'
> & {
  /** Without one, give an `aria-label`. */
  label?: string;
  type?: 'number' | 'search' | 'datetime-local';
  list?: string;
  /** Makes it a textarea. */
  rows?: number;
  value: string | number;
  onType?(text: string): void;
  /** The reader has finished, and the text is valid. A textarea also calls it while it is typed in. */
  onCommit?(text: string): void;
};

const LONGEST_UNSENT_MS = 1000;

/** It shows what is being typed until it is left, so that nothing redrawn meanwhile undoes half a number or a comment. */
export function Field({ label, value, onType, onCommit, ...attributes }: FieldProps): VNode {
  const [typed, setTyped] = useState<string>();
  const [unsent, setUnsent] = useState<string>();
  const send = useRef<() => void>(undefined);
  send.current = () => {
    setUnsent(undefined);
    onCommit!(unsent!);
  };
  const commit = (field: HTMLInputElement): void => {
    setUnsent(undefined);
    if (onCommit && field.reportValidity()) onCommit(field.value);
  };
  useLayoutEffect(() => {
    if (unsent === undefined) return;
    // Storing takes longer than a page lasts once it is left.
    const ask = (leaving: Event): void => leaving.preventDefault();
    const timer = setTimeout(() => send.current!(), LONGEST_UNSENT_MS);
    addEventListener('beforeunload', ask);
    return () => {
      clearTimeout(timer);
      removeEventListener('beforeunload', ask);
    };
  }, [unsent === undefined]);
  type FieldEvent = { currentTarget: HTMLInputElement };
  const control = h<Record<string, unknown>>(attributes.rows ? 'textarea' : 'input', {
    ...attributes,
    value: typed ?? String(value),
    onInput({ currentTarget }: FieldEvent) {
      setTyped(currentTarget.value);
      onType?.(currentTarget.value);
      if (attributes.rows && onCommit) setUnsent(currentTarget.value);
    },
    onChange: ({ currentTarget }: FieldEvent) => commit(currentTarget),
    onBlur: ({ currentTarget }: FieldEvent) =>
      (onType || currentTarget.validity.valid) && setTyped(undefined),
  });
  return label ? (
    <label>
      {label} {control}
    </label>
  ) : (
    control
  );
}

export function Tick({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />{' '}
      {label}
    </label>
  );
}

interface SheetProps {
  /** The id of its heading. */
  heading: string;
  open: boolean;
  /** Called after Escape too. */
  onClose(): void;
  children: ComponentChildren;
}

export function Sheet({ heading, open, onClose, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (open ? dialog.current!.showModal() : dialog.current!.close()), [open]);
  return (
    <dialog ref={dialog} class="sheet ui" aria-labelledby={heading} onClose={onClose}>
      {children}
    </dialog>
  );
}
