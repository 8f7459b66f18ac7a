kind: predict
title: A hundred pixels wide
chapter: texture-upload
level: easy
minutes: 5
objectives:
  - Work out a texture's footprint in an upload buffer
prompt: |
  A texture is 100 pixels wide and 50 high, in `R8G8B8A8_UNORM`, with one mip level.
  You ask `GetCopyableFootprints` how to lay it out in an upload buffer.
hints:
  - '`D3D12_TEXTURE_DATA_PITCH_ALIGNMENT` is 256.'
  - Padding separates rows, so the last row needs none.
explanation: |
  A row holds 400 bytes, and the next multiple of 256 is 512. The first 49 rows take a
  whole pitch each and the last only its own 400 bytes, which makes 25,488. A flat copy
  leaves each row 112 bytes further out of place than the last, so the image shears.
checks:
  - check: value
    id: pitch
    ask: What is the row pitch?
    is: 512
    unit: bytes
    provenBy: footprint.ts
    mistakes:
      400: That is the size of a row's pixels. The pitch is aligned.
      256: A row's pixels alone take more than that.
  - check: value
    id: total
    ask: How many bytes does the footprint take in all?
    is: 25488
    unit: bytes
    provenBy: footprint.ts
    mistakes:
      25600: Close, but the last row is not padded.
      20000: That is the pixels alone, with no padding.
  - check: choice
    id: flat
    ask: You copy the pixels in with a single `memcpy`. What happens?
    options:
      [
        The debug layer reports an error,
        The image is sheared,
        The image is upside down,
      ]
    is: The image is sheared
    mistakes:
      The debug layer reports an error: The copy is valid. The layer cannot know what the bytes should be.
