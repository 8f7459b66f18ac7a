export { checkProgram } from './check';
export type * from './protocol';
export { openSession } from './session';
