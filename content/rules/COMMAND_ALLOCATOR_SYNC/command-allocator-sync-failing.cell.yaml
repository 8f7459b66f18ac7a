title: The failing program
picture: A field of hexagonal pillars, with holes and pillars out of place.
program: program.ts
views: [timeline, memory]
edits:
  - find: "  fence.SetEventOnCompletion(frame, null);\n"
    replace: ''
expect: COMMAND_ALLOCATOR_SYNC
