title: Four textures, four transitions
picture: Four turning cubes, tiled with blue stars, orange flowers, green diamonds and purple rings.
program: cubes.ts
shaders: [cubes.hlsl]
aspect: 2.8
assets:
  star: { module: ../../assets/tiles.asset.ts, export: tile, args: [0] }
  flower: { module: ../../assets/tiles.asset.ts, export: tile, args: [1] }
  diamonds: { module: ../../assets/tiles.asset.ts, export: tile, args: [2] }
  rings: { module: ../../assets/tiles.asset.ts, export: tile, args: [3] }
  cube: { module: ../../assets/meshes.asset.ts, export: mesh, args: [cube] }
check: { frames: 2, steps: 300 }
show: { at: 'const NAMES', code: false }
views: [states]
rows: { states: 6 }
misuses:
  - id: one-left-out
    name: leave one texture untransitioned
    edits:
      - find: '  tiles.map(({ texture }) => Transition'
        replace: '  tiles.slice(1).map(({ texture }) => Transition'
    rule: INVALID_SUBRESOURCE_STATE
    changesPicture: true
    explanation: The first texture is still in `COPY_DEST` when the pixel shader reads it, so nothing has made the copy's writes visible.
