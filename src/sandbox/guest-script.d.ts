// See scripts/guest-script.mjs.

declare module '*?script' {
  const text: string;
  export default text;
}

declare module '*?modules' {
  const bundle: { exports: string[]; modules: { file: string; code: string }[] };
  export default bundle;
}
