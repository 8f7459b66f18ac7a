// Puts a signature's problems at their places in the text that it was read from.
import { placeName, type Place, type Problem, type RootSignature } from './signature';
import { SyntaxProblem, type Span } from './tokens';

interface SignatureDiagnostic extends Span {
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  message: string;
}

export interface Parsed {
  /** Absent after a syntax error. It may be present and still have diagnostics. */
  signature?: RootSignature;
  diagnostics: SignatureDiagnostic[];
}

export type Mark = (place: Place, span: Span) => void;

const MAX_DIAGNOSTICS = 100;

/** `read` marks where each part is written, and throws a `SyntaxProblem` if it cannot go on. */
export function readText(
  text: string,
  read: (mark: Mark) => { signature?: RootSignature; problems: Problem[] },
): Parsed {
  const spans = new Map<string, Span>();
  const diagnose = ({ from, to }: Span, message: string): SignatureDiagnostic => {
    const lines = text
      .slice(0, from)
      .replace(/^\uFEFF/, '')
      .split(/\r\n?|\n/);
    return { line: lines.length, column: lines.at(-1)!.length + 1, from, to, message };
  };
  try {
    const { signature, problems } = read((place, span) => spans.set(placeName(place), span));
    const diagnostics = problems
      .slice(0, MAX_DIAGNOSTICS)
      .map(({ place, message }) => diagnose(spans.get(placeName(place)) ?? { from: 0, to: 0 }, message));
    return { signature, diagnostics };
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    return { diagnostics: [diagnose(error.span, error.message)] };
  }
}
