title: The failing program
picture: Only the dark clear colour.
program: program.ts
shaders: [shader.hlsl]
still: true
edits:
  - { find: "  SizeInBytes: 12,\n", replace: '' }
expect: WORK_SKIPPED
