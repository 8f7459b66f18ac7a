export { fromDescription } from './description';
export type { Parsed, SignatureDiagnostic } from './located';
export { parseRootSignature } from './parse';
export { promisesOf, toVersion10, type Promises } from './promises';
export * from './signature';
export {
  STAGE_NAMES,
  checkInputLayoutFlag,
  checkShader,
  claimsOn,
  findSlot,
  type Mismatch,
  type Slot,
} from './slots';
export { validate } from './validate';
