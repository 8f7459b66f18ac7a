export const createCell = (): never => {
  throw new Error('gone');
};
