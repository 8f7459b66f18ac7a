title: The fixed program
picture: A round field of hexagonal pillars, rippling outwards in rings.
program: program.ts
views: [timeline, memory]
