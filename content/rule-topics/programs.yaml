title: Your program, on this site
order: 11
about: >-
  Messages from the sandbox that runs a cell. They are not D3D12's.
chapter: record-and-execute
rules:
  SYNTAX_ERROR:
    title: The program cannot be read
    category: program
    fix: >-
      Correct this line, and the program runs again.
    required: >-
      A C++ program must compile with Clang. A TypeScript one has at most 200,000
      characters. Its calls block as
      they do in C++, so `async`, `await` and generators are refused, as are
      `import`, `namespace`, `using`, `eval`, `Function`, `Proxy` and dates. Types are stripped and not checked,
      but the arguments of a helper of d3dx12.h or DirectXMath are counted.
    outcome: site
    real: >-
      It never sees such a program: this is the C++ compiler's job.
    example: >-
      A line pasted from C++ still has its arrow. Here methods are called with a
      dot, and an out-parameter is the result. The C++ below is what the fixed line
      stands for.
    see: [RUNTIME_ERROR, SHADER_ERROR]

  RUNTIME_ERROR:
    title: The program threw, and nothing caught it
    category: program
    fix: >-
      Correct this line, or catch the error.
    required: >-
      Names must exist, and each call must get arguments of the right shape. A
      failed `HRESULT` is an exception here, as if every call were wrapped in
      `ThrowIfFailed`. A call that has no result raises `INVALID_ARGUMENT` instead.
      A C++ program is also stopped at a null or freed pointer, an index past the end, a
      division by zero, and an exit that follows a failed call.
    outcome: site
    real: >-
      Most of these would not compile in C++. The rest fail the call or crash, since
      the runtime checks few pointers.
    example: >-
      The list is told to `End`, as in Vulkan. Direct3D calls that `Close`.
    docs: [codes]
    see: [SYNTAX_ERROR, INVALID_ARGUMENT, NOT_COVERED, ASSERTION_FAILED]

  INVALID_ARGUMENT:
    title: A call that cannot fail is given a bad argument
    category: program
    fix: >-
      Correct the argument. This call has no result, so there is no error to catch.
    required: >-
      Recording a command, making a view and submitting lists return nothing, so
      they trust what they are given: live objects, counts within their limits, and
      flags and values that suit the call. The model cannot go on without them.
    outcome: undefined
    real: >-
      The call itself says nothing. The list's `Close` may fail later, the command
      may be dropped, or the program may crash or lose its device.
    layer: >-
      It has a message for many of these, such as `COPYRESOURCE_NULLSRC`.
    example: >-
      The source of a copy is null, as it is when its creation failed unnoticed.
    docs: ['ID3D12GraphicsCommandList::Close']
    see: [RUNTIME_ERROR, INVALID_MAPPED_ACCESS]
    edits:
      - find: list.CopyResource(to, from);
        replace: list.CopyResource(to, null);

  NOT_COVERED:
    title: Not covered by the model
    category: site
    severity: warning
    fix: >-
      This line may well be right on Windows. To run the program here, do without it.
    required: >-
      Nothing that this message knows of. The program uses a call, an option or a helper
      that the model lacks, so the run stops there, and a check calls it neither right
      nor wrong. The API reference lists all that is left out. A program that catches
      the error is judged on what it does next. An exercise can be solved without any
      of it, so there the check fails.
    outcome: site
    real: >-
      The call runs, or fails by rules that this site does not check.
    example: >-
      The program asks for pipeline statistics, which the model does not count. An
      occlusion query tells whether a draw reached the target, here and on Windows.
    see: [MODEL_DIFFERS, RUNTIME_ERROR]
    edits:
      - find: D3D12_QUERY_HEAP_TYPE_OCCLUSION
        replace: D3D12_QUERY_HEAP_TYPE_PIPELINE_STATISTICS

  ASSERTION_FAILED:
    title: A condition that the program asserts is false
    category: program
    fix: >-
      Find the order of events that makes the condition false.
    required: >-
      `assert(condition, message)` states what must be true whatever the order of
      threads and queues. "Find a race" tries other orders, and reports any one in
      which it is not.
    outcome: site
    real: >-
      It knows nothing of your assertions. In C++, one fails only on a run that
      happens to take the bad order, which may be one in millions.
    example: >-
      The program asserts that the fence has reached 1 on the line after asking for
      that signal. But the queue's `Signal` only joins the queue.
    views: [timeline]
    chapter: fences
    see: [DATA_RACE, READBACK_RACE]
    edits:
      - find: |
          fence.SetEventOnCompletion(1, null);
        replace: ''

  STEP_LIMIT:
    title: The program runs on without end
    category: site
    fix: >-
      Check that this loop can end. A loop that waits for another thread must read an
      atomic or take a mutex.
    required: >-
      Between two synchronising calls a program may take about six million jumps and
      calls, and built-ins such as `indexOf` may work through about 200 million items
      for it. Its stack has 256 kB. Under a check it must also end, so write a
      frame loop as `while (running())`. C++ has 400 million steps, each about a
      load or a store, and a stack of 1 MB. The limits count steps and not seconds, so
      every machine gives the same verdict.
    outcome: site
    real: >-
      There is no such limit. An endless loop freezes the window, and endless
      recursion overflows the stack.
    example: >-
      The loop counts mips by halving a size until it is 1. Division in TypeScript
      keeps the fraction, so on the way down from 100 it steps over 1. A shift is
      the integer division that C++ would do.
    see: [ENDLESS_POLL, SHADER_LOOP_LIMIT]
    edits:
      - find: for (let size = 100; size !== 1; size >>= 1) mips++;
        replace: for (let size = 100; size !== 1; size /= 2) mips++;

  MEMORY_LIMIT:
    title: The program uses too much memory
    category: site
    fix: >-
      Look for an array or a string that grows without end.
    required: >-
      A program has 256 MB of its own. The model allows it 512 MB of resources,
      400,000 recorded commands, 100,000 live objects, and 20,000 calls waiting on
      one queue. One submission may run 400,000 commands, counting those of bundles,
      indirect records, and each descriptor that a shader may choose. A resource
      lives until `Release`, even if no variable names it any more.
    outcome: site
    real: >-
      The limits are larger, and the end is the same. Past its budget of video
      memory a program is paged and stutters, and at last creation returns
      `E_OUTOFMEMORY`.
    example: >-
      A loop makes twenty textures of 64 MB each and releases none. In C++ a
      `ComPtr` does the releasing, once the GPU has no more use for the resource.
    see: [ALLOCATOR_NEVER_RESET, STEP_LIMIT]
    edits:
      - find: "  scratch.Release();\n"
        replace: ''

  INTERNAL_ERROR:
    title: The sandbox itself failed
    category: site
    fix: >-
      This is a fault of the site or the connection, not of your program. Your edits
      are kept: run it again.
    required: >-
      Nothing of you. Programs run in a worker, in an engine that the page downloads
      when it is first needed. This message means that the download failed, or that
      the worker broke down.
    outcome: site
    real: >-
      It has no counterpart. The message says nothing about whether your program is
      right.
    example: >-
      No program is meant to be able to cause this, so there is none to show. Your
      edits are kept. Run the cell again, and if that fails, check the connection
      and reload the page. If one program causes it every time, the site has a bug,
      and the cell's share link reproduces it.
    chapter: null
    cpp: false
    see: [GPU_FAILURE]

  NOT_JUDGED:
    title: The program could not be run to its end here
    category: site
    severity: warning
    fix: >-
      Your edits are kept: run it again.
    required: >-
      Nothing of you. A program that reads back what a shader wrote needs WebGPU to
      run that shader, and the run stops at the read where there is none. A sandbox
      that stays silent for half a minute, as it may on a very busy machine, is
      stopped in the same way.
    outcome: site
    real: >-
      It has no counterpart. The message says nothing about whether your program is
      right, and an exercise that meets it takes no marks away.
    example: >-
      It depends on the machine and not on the program, so there is none to show.
      Open the page in a browser that has WebGPU, or close other tabs and run the
      cell again.
    chapter: null
    cpp: false
    see: [READBACK_RACE, INTERNAL_ERROR]
