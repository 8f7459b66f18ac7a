kind: explain
title: It crashes in Present
chapter: pipeline-state
level: medium
minutes: 10
objectives:
  - Work back from a removed device to its cause
prompt: |
  A bug report says: “Now and then, just after a level is unloaded, `Present` returns
  `DXGI_ERROR_DEVICE_REMOVED`. It cannot be the GPU's work, because the wait for the
  last frame's fence had just succeeded. I suggest that we call `Present` again.”

  Write a reply. Say what is wrong with the reasoning and with the suggestion, what you
  suspect, and what Direct3D offers to help you find out.
hints:
  - What does a fence read after the device has been removed?
  - What can outlive a texture, and still point to it?
explanation: |
  `Present` is only where the removal was noticed. The wait proves nothing, since removal
  sets every fence to `UINT64_MAX` and ends every wait. Nor will a second call help: the
  device is gone for good, and it and all its objects must be made again.

  Unloading suggests a resource that was released while a list in flight, or a descriptor
  in a table, still led to it, so that the GPU had a page fault. Call
  `GetDeviceRemovedReason`, and read the debug layer's first error, with GPU-based
  validation if need be. If the fault will not show there, DRED can name the list that
  stopped and the freed allocation at the faulting address.
checks:
  - {
      check: rubric,
      id: late,
      title: Says that a removal is noticed after the call that caused it,
    }
  - {
      check: rubric,
      id: fence,
      title: Explains why the successful wait proves nothing,
    }
  - {
      check: rubric,
      id: permanent,
      title: Says that the device and its objects must be made again,
    }
  - {
      check: rubric,
      id: cause,
      title: Suspects a released resource that the GPU still reaches,
    }
  - {
      check: rubric,
      id: tools,
      title: 'Names the removal reason, the debug layer and DRED, and what each tells you',
    }
