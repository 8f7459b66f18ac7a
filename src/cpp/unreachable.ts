// What a reader is told when any part of the compiler cannot be fetched.

export function unreachable(): never {
  throw new Error(
    'The C++ compiler is not in this browser yet, and could not be fetched. Check your connection.',
  );
}
