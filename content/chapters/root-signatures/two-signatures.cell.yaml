title: Two signatures in one list
picture: Four planets turn against a starry sky. The largest has rings.
program: planets.ts
shaders: [planets.hlsl, sky.hlsl]
aspect: 2
assets:
  desert: { module: ../../assets/planets.asset.ts, export: planet, args: [0, 192] }
  ocean: { module: ../../assets/planets.asset.ts, export: planet, args: [1] }
  giant: { module: ../../assets/planets.asset.ts, export: planet, args: [2] }
  ice: { module: ../../assets/planets.asset.ts, export: planet, args: [3, 192] }
check: { frames: 2, steps: 300 }
show: { at: '  list.SetGraphicsRootSignature(skySignature);', code: false }
wipe: true
misuses:
  - id: other-signature
    name: keep the planets' signature for the sky
    edits:
      - find: "  list.SetGraphicsRootSignature(skySignature);\n"
        replace: ''
    rule: COMMAND_LIST_DRAW_ROOT_SIGNATURE_MISMATCH
    changesPicture: true
    explanation: The list's signature sends the sky's constants to `b1`. The sky reads `b0`, and takes the frame's constants for its tint.
  - id: lost-arguments
    name: rely on an argument set before the sky
    edits:
      - find: "planetAt(2, time));\n  list.SetGraphicsRootConstantBufferView(1, frameAddress);"
        replace: 'planetAt(2, time));'
    rule: COMMAND_LIST_ROOT_CONSTANT_BUFFER_VIEW_NOT_SET
    changesPicture: true
    explanation: Changing the signature threw the frame's address away, and changing back did not restore it. The rings are drawn with a scale of zero.
