title: The same bytes, read two ways
picture: A banner with a red and white lighthouse on a rock, at sunset over a lake.
program: upload.ts
shaders: [banner.hlsl]
assets:
  image:
    module: ../../assets/poster.asset.ts
    export: poster
    drop: { label: Use your own image }
check: { frames: 2, steps: 300 }
still: true
show: { at: 'device.CreateShaderResourceView', code: false }
wipe: true
misuses:
  - id: no-decode
    name: view colour as plain UNORM
    edits:
      - find: '    Format: DXGI_FORMAT_R8G8B8A8_UNORM_SRGB,'
        replace: '    Format: DXGI_FORMAT_R8G8B8A8_UNORM,'
    rule: none
    changesPicture: true
    explanation: The texels are not decoded, and the target encodes them a second time. The picture is pale and too bright.
  - id: no-encode
    name: draw to a plain UNORM target
    edits:
      - find: 'TARGET_FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB'
        replace: 'TARGET_FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM'
    rule: none
    changesPicture: true
    explanation: The texels are decoded and never encoded again. The picture is too dark.
