title: Where the commands go
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: one-allocator.ts
shaders: [scene.hlsl]
views: [memory]
pace: 0.05
show: { at: for (let, code: false, picture: false }
check: { frames: 70, steps: 3000 }
misuses:
  - id: no-reset
    name: never reset the allocator
    on: true
    edits:
      - { find: "  allocator.Reset();\n", replace: '' }
    rule: ALLOCATOR_NEVER_RESET
    changesPicture: false
    explanation: Each recording goes after the last. Running a list gives none of its memory back.
