/** See scripts/guest-script.mjs. */
declare module '*?script' {
  const text: string;
  export default text;
}
