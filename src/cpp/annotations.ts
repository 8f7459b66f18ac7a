// SAL's annotations, which only Microsoft's analyser reads. There are hundreds, so those that a text has are defined for it.

const KINDS =
  'In|Inout|Out|Outptr|Outref|COM|Check|Must|Maybenull|Notnull|Null|Printf|Reserved|Ret|Field|Use|Always|Analysis|' +
  'Inexpressible|Success|When|Acquires|Releases|Requires|Guarded|Deref|Pre|Post|Return|At|Frees|On|Result|Struct';
const ANNOTATION = new RegExp(
  String.raw`\b(_(?:${KINDS})(?:_\w+)?_|__(?:analysis_assume|(?:in|out|inout)_[be]count\w*))\b(\s*\()?`,
  'g',
);

export function annotationMacros(texts: string[]): string {
  const found = texts.flatMap((text) => [...text.matchAll(ANNOTATION)]);
  // One that takes arguments may also stand alone, as in `defined(_In_reads_)`.
  const called = new Set(found.filter(([, , call]) => call).map(([, name]) => name));
  const macros = found.map(
    ([, name]) => `#ifndef ${name}\n#define ${name}${called.has(name) ? '(...)' : ''}\n#endif\n`,
  );
  return [...new Set(macros)].join('');
}

const OLD_ANNOTATION =
  /^[ \t]*#[ \t]*(?:define|undef|ifn?def)[ \t]+\w+|\b__(?:deref_)?(?:in|out|inout)(?:_z)?(?:_opt)?\b(?=\s+[A-Za-z_])/gm;

/** The older ones cannot be macros, since the standard library has variables of these names. Columns stay as they are. */
export const withoutOldAnnotations = (text: string): string =>
  text.replace(OLD_ANNOTATION, (found) => (found.startsWith('__') ? ' '.repeat(found.length) : found));
