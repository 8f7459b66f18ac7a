title: Direct3D 12 in four weeks
audience: >-
  For students who can program and have drawn a triangle. Each week has one part of
  the book to read, a lecture built on its cells, and an assignment that is ready to
  hand out.
weeks:
  - theme: commands and fences
    chapters:
      [record-and-execute, command-allocators, fences, multithreaded-recording]
    lecture: >-
      Start with a loop that resets its allocator too early, and ask the room what
      the picture will do. Slow the GPU down and watch the records being overwritten.
      Fix it with one fence, measure what that costs on the timeline, and win the time
      back with a second allocator. End with a student as the scheduler.
    assignment:
      title: 'Lab 1: commands and fences'
      instructions: None of these tasks needs WebGPU.
      exercises:
        close-then-submit: 10
        wait-before-reset: 10
        why-allocators-wait: 15
        miss-the-value: 10
        two-frames-in-flight: 15
        constants-in-flight: 20
        tag-the-pool: 20
  - theme: binding and resources
    chapters:
      [root-signatures, descriptor-heaps, barriers, texture-upload, pipeline-state]
    lecture: >-
      Follow one texture from a file to a shader's register: the upload buffer and its
      row pitch, the copy, the barrier, the descriptor and the root signature. Break
      each link in turn, and have the class name the fault from the picture before you
      show the debug layer's message.
    assignment:
      title: 'Lab 2: binding and resources'
      instructions: None of these tasks needs WebGPU.
      exercises:
        small-root-signature: 15
        find-the-slot: 10
        regions-for-frames: 25
        only-the-barriers-needed: 20
        row-pitch: 10
        copy-row-by-row: 10
        pack-a-light: 10
  - theme: light
    chapters: [cook-torrance, pbr-renderer]
    lecture: >-
      Build the specular term one factor at a time, and look at what goes wrong without
      each. Then put it in a renderer, and show what skipping the colour conversions
      does to an otherwise correct picture.
    assignment:
      title: 'Lab 3: light'
      instructions: Running shaders needs WebGPU. Open this page early to see whether your browser has it.
      exercises:
        peak-of-ggx: 10
        schlick-fresnel: 10
        normalise-a-highlight: 25
        average-in-linear-light: 15
        bind-a-material: 15
        review-a-shader: 25
  - theme: compute
    chapters: [n-body-kernel, async-compute]
    lecture: >-
      Write the n-body kernel naively, tile it through group-shared memory, and take
      out a barrier to show a race that the picture may hide. Then move the simulation
      to a second queue, and let the class say which fences the two queues need.
    assignment:
      title: 'Lab 4: compute'
      instructions: Running shaders needs WebGPU. Open this page early to see whether your browser has it.
      exercises:
        group-sum: 10
        leapfrog-step: 15
        no-phantoms: 20
        hang-the-queues: 10
        both-waits: 20
        stop-the-worker: 25
