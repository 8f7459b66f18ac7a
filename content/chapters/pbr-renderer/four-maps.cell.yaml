title: Four maps
picture: A ball covered in green glazed scales with brass rims.
program: sphere.ts
resizes: true
shaders: [light/plain.hlsl, light/brdf.hlsl]
includes: [light/display.hlsl]
show: { at: // Four maps }
still: true
camera: { eye: [0, 1.2, -3.9] }
controls:
  - kind: choice
    input: map
    label: Show
    options:
      - { label: Lit, value: 0 }
      - { label: Albedo, value: 1 }
      - { label: Metalness, value: 2 }
      - { label: Roughness, value: 3 }
      - { label: Occlusion, value: 4 }
    value: 0
assets:
  ball: { module: scene.asset.ts, export: ball }
edits:
  - find: |
      const layout = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(
        [CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0)],
        [],
    replace: |
      // Four maps, with four descriptors in a row. Only the albedo is a colour.
      const Type = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
      const Flags = D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE;
      const heap = device.CreateDescriptorHeap({ Type, Flags, NumDescriptors: 4 });
      const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
      const READABLE = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;
      let handle = heap.GetCPUDescriptorHandleForHeapStart();

      list.Reset(allocators[0], null);
      const staging = ['albedo', 'metalness', 'roughness', 'occlusion'].map((name) => {
        const format = name === 'albedo' ? SRGB : DXGI_FORMAT_R8G8B8A8_UNORM;
        const side = ball[`${name}Side0`];
        const texture = device.CreateCommittedResource(
          CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
          D3D12_HEAP_FLAG_NONE,
          CD3DX12_RESOURCE_DESC.Tex2D(format, side, side, 1, 1),
          COPY_DEST,
        );
        const buffer = uploadBuffer(GetRequiredIntermediateSize(texture, 0, 1));
        UpdateSubresources(list, texture, buffer, 0, 0, [{ pData: ball[`${name}0`] }]);
        list.ResourceBarrier([Transition(texture, COPY_DEST, READABLE)]);
        device.CreateShaderResourceView(texture, null, handle);
        handle += device.GetDescriptorHandleIncrementSize(Type);
        return buffer;
      });
      list.Close();
      queue.ExecuteCommandLists([list]);
      queue.Signal(fence, ++signalled);
      fence.SetEventOnCompletion(signalled, null);
      staging.forEach((buffer) => buffer.Release());

      const maps = CD3DX12_DESCRIPTOR_RANGE1(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 4, 0);
      const PIXEL = D3D12_SHADER_VISIBILITY_PIXEL;
      const layout = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(
        [
          CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0),
          CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable([maps], PIXEL),
        ],
        [CD3DX12_STATIC_SAMPLER_DESC(0, D3D12_FILTER_MIN_MAG_MIP_LINEAR)],
  - find: "  list.IASetIndexBuffer(indices);\n"
    replace: |2
        list.IASetIndexBuffer(indices);
        list.SetDescriptorHeaps([heap]);
        list.SetGraphicsRootDescriptorTable(1, heap.GetGPUDescriptorHandleForHeapStart());
  - { find: "input('metalness', 0)", replace: "input('map', 0)" }
  - file: plain.hlsl
    find: "  float metalness;\n};\n"
    replace: |2
        float show;
      };

      Texture2D albedoMap : register(t0);
      Texture2D metalnessMap : register(t1);
      Texture2D roughnessMap : register(t2);
      Texture2D occlusionMap : register(t3);
      SamplerState tiling : register(s0);
  - file: plain.hlsl
    find: |2
        Material m = { float3(0.35, 0.025, 0.012), roughness, metalness };
        float occlusion = 1;
    replace: |2
        Material m;
        m.albedo = albedoMap.Sample(tiling, s.uv).rgb;
        m.metalness = metalnessMap.Sample(tiling, s.uv).r;
        m.roughness = roughnessMap.Sample(tiling, s.uv).r;
        float occlusion = occlusionMap.Sample(tiling, s.uv).r;
        if (show > 0) {
          float3 maps[4] = { m.albedo, m.metalness.xxx, m.roughness.xxx, occlusion.xxx };
          return float4(maps[uint(show) - 1], 1);
        }

misuses:
  - id: staging-released
    name: release the staging buffers before the copy
    edits:
      - find: "fence.SetEventOnCompletion(signalled, null);\nstaging"
        replace: staging
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: false
    explanation: >-
      The list holds no reference to a buffer that it copies from. Only the fence says
      that the copy is over.
