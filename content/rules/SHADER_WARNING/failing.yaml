edits:
  - file: shader.hlsl
    find: 1.0 / 2.0
    replace: 1 / 2
