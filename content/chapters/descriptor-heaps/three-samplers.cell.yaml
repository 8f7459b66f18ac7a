title: One texture, three samplers
picture: Three views of a tiled floor that runs to the horizon. The left is jagged, the middle blurs with distance, and the right stays sharp.
program: floor.ts
shaders: [floor.hlsl]
aspect: 2
assets:
  tile: { module: ../../assets/tiles.asset.ts, export: tile, args: [0, 64] }
controls:
  - {
      kind: slider,
      input: tileSize,
      label: Tile size,
      min: 0.2,
      max: 4,
      value: 0.6,
      log: true,
    }
views: [descriptors]
rows: { descriptors: 2 }
check: { frames: 2, steps: 300 }
pictureFrame: 2
show: { at: const FILTERS, code: false, views: [] }
misuses:
  - id: no-mips
    name: leave MaxLOD at zero
    edits:
      - { find: "      MaxLOD: D3D12_FLOAT32_MAX,\n", replace: '' }
    rule: none
    changesPicture: true
    explanation: The texture has all its mips, and the samplers may use only the first. The distance sparkles.
  - id: two-calls
    name: set the heaps one at a time
    edits:
      - find: 'list.SetDescriptorHeaps([views, samplers]);'
        replace: "list.SetDescriptorHeaps([views]);\n  list.SetDescriptorHeaps([samplers]);"
    rule: SET_DESCRIPTOR_TABLE_INVALID
    changesPicture: true
    explanation: Each call replaces the whole set, so the second takes the texture's heap away.
