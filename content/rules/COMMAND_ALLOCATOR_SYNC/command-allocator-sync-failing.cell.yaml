title: The failing program
picture: A field of hexagonal pillars, with holes and pillars out of place.
program: failing.ts
views: [timeline, memory]
expect: COMMAND_ALLOCATOR_SYNC
