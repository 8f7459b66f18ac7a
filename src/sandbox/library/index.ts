// Whatever is exported here is a global of every program.
export * from './d3dx12';
export * from './directxmath';
export * from './scene';
