title: Depth and blending
picture: A blue teapot patterned with stars, on a tray of orange tiles, with four soap bubbles floating round it.
program: teapot.ts
shaders: [teapot.hlsl]
camera: { eye: [0.6, 2.4, -4.4], target: [0, 0.5, 0] }
assets:
  teapot: { module: teapot.asset.ts }
  cube: { module: ../../assets/meshes.asset.ts, export: mesh, args: [cube] }
  sphere: { module: ../../assets/meshes.asset.ts, export: mesh, args: [sphere] }
  stars: { module: ../../assets/tiles.asset.ts, export: tile, args: [0, 128] }
  flowers: { module: ../../assets/tiles.asset.ts, export: tile, args: [1, 128] }
check: { frames: 2, steps: 100 }
still: true
inputs: { time: 0 }
show: { at: 'DepthEnable: true', code: false }
misuses:
  - id: no-depth
    name: no depth test
    edits:
      - { find: 'DepthEnable: true', replace: 'DepthEnable: false' }
    rule: none
    changesPicture: true
    explanation: Whatever is drawn last wins, and the tray is drawn after the teapot.
  - id: bubbles-first
    name: draw the bubbles first
    edits:
      - find: "  drawSolids(time);\n  drawBubbles(time);"
        replace: "  drawBubbles(time);\n  drawSolids(time);"
    rule: none
    changesPicture: true
    explanation: The bubbles leave no depth, so the solids behind them paint over them.
  - id: blend-left-on
    name: blend the solids
    edits:
      - find: '[{ RenderTargetWriteMask: D3D12_COLOR_WRITE_ENABLE_ALL }]'
        replace: '[over]'
    rule: none
    changesPicture: true
    explanation: The shader's alpha of 0.5 used to mean nothing. Now everything is half mixed with whatever was drawn before it.
  - id: no-write-mask
    name: leave the write mask at zero
    edits:
      - find: '[{ RenderTargetWriteMask: D3D12_COLOR_WRITE_ENABLE_ALL }]'
        replace: '[{}]'
    rule: none
    changesPicture: true
    explanation: The mask applies even when blending is off, and zero lets no channel through.
