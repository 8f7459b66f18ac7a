/** The kinds of parameter have the hues that the workbench gives to the planets' signature. */
export const KIND_HUES = {
  constants: 1,
  descriptor: 2,
  table: 3,
  staticSampler: 8,
};

export const KIND_PARTS = {
  constants: 'root-constant',
  descriptor: 'root-descriptor',
  table: 'descriptor-table',
  staticSampler: 'static-sampler',
};

export const PLANET_HUES = [5, 6, 7, 4];
