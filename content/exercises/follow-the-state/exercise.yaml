kind: predict
title: Follow the state
chapter: barriers
level: easy
minutes: 6
objectives:
  - Apply promotion and decay to buffers and to textures
prompt: |
  A buffer and an ordinary texture are both in `COMMON`. One list, with no barriers,
  copies into each of them. You submit it to a direct queue, and then submit a second
  list with a second call of `ExecuteCommandLists`.
hints:
  - Both are promoted to `COPY_DEST` by the copy. Which of them decays?
  - Decay happens when a call of `ExecuteCommandLists` ends, and not when a list does.
explanation: |
  Buffers always decay, so the buffer is back in `COMMON` and can be promoted to
  anything. A texture decays only from a promoted read state, or after a copy queue has
  used it. This one was promoted to a write state, and stays there. With both lists in
  one call nothing decays between them, so the buffer needs a barrier as well.
checks:
  - check: choice
    id: buffer
    ask: What state is the buffer in as the second list begins?
    options: [COMMON, COPY_DEST, GENERIC_READ]
    is: COMMON
    mistakes:
      COPY_DEST: It was, until the first submission ended.
  - check: choice
    id: texture
    ask: And the texture?
    options: [COMMON, COPY_DEST, PIXEL_SHADER_RESOURCE]
    is: COPY_DEST
    mistakes:
      COMMON: That would be so on a copy queue. Here it was promoted to a write state on a direct one.
  - check: value
    id: merged
    ask: The second list reads both in a pixel shader. How many transitions does it need if you submit both lists in one call?
    is: 2
    mistakes:
      1: That is the answer for two calls. Does the buffer still decay?
      0: Promotion gives one step out of `COMMON`, and the copies have used it.
