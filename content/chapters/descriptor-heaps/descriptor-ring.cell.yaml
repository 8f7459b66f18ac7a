title: A ring of descriptors, shared by four threads
picture: Eight pool balls on green felt, numbered 1 to 8 in two rows, each rolling in a small circle.
program: balls.ts
shaders: [balls.hlsl]
aspect: 2
assets:
  balls: { module: balls.asset.ts }
views: [timeline, descriptors]
rows: { timeline: 6, descriptors: 2 }
check: { frames: 2, steps: 20000 }
pictureFrame: 6
show: { at: function recordBalls, code: false, views: [descriptors] }
edits:
  - find: |-
      textures.forEach((texture, ball) => {
        const handle = cpuStart + ball * increment;
        device.CreateShaderResourceView(texture, null, handle);
      });
    replace: |-

      const staging = device.CreateDescriptorHeap({
        Type: VIEWS,
        NumDescriptors: BALLS,
      });
      const stagingStart = staging.GetCPUDescriptorHandleForHeapStart();
      const staged = textures.map((texture, ball) => {
        const handle = stagingStart + ball * increment;
        device.CreateShaderResourceView(texture, null, handle);
        return handle;
      });
      const next = new Atomic(0);
  - find: '  list.SetGraphicsRootDescriptorTable(1, gpuStart + ball * increment);'
    replace: |2-
        const slot = next.fetch_add(1);
        const destination = cpuStart + slot * increment;
        device.CopyDescriptorsSimple(1, destination, staged[ball], VIEWS);
        list.SetGraphicsRootDescriptorTable(1, gpuStart + slot * increment);
  - { find: 'NumDescriptors: 12', replace: 'NumDescriptors: FRAMES * BALLS' }
  - find: |2-
        const list = begin(middle, frame);
        for (let ball = 0; ball < BALLS; ball++) drawBall(list, ball, frame);
        list.Close();
        return [list];
      }

      const middle = createRecorder('balls');
    replace: |2-
        next.store(((frame - 1) % FRAMES) * BALLS);
        const threads = workers.map((_, i) => new Thread(worker, i, frame));
        for (const thread of threads) thread.join();
        return workers.map(({ list }) => list);
      }

      function worker(index: number, frame: number) {
        const list = begin(workers[index], frame);
        for (let ball = index; ball < BALLS; ball += workers.length) {
          work(1 + 4 * Math.random()); // Animation, culling and so on.
          drawBall(list, ball, frame);
        }
        list.Close();
      }

      const workers = [0, 1, 2, 3].map((i) => createRecorder(`balls[${i}]`));
misuses:
  - id: rewound
    name: rewind the ring in flight
    edits:
      - {
          find: 'next.store(((frame - 1) % FRAMES) * BALLS)',
          replace: next.store(0),
        }
    rule: STATIC_DESCRIPTOR_INVALID_DESCRIPTOR_CHANGE
    changesPicture: true
    explanation: No two threads share a slot, but every frame shares the same eight. The GPU reads what a later frame has put there.
  - id: load-then-store
    name: load and store in two steps
    edits:
      - find: 'const slot = next.fetch_add(1);'
        replace: "const slot = next.load();\n  next.store(slot + 1);"
    rule: DESCRIPTOR_RACE
    changesPicture: false
    explanation: Two threads can load the same value before either stores. In most frames they do not, so the bug is rare.
