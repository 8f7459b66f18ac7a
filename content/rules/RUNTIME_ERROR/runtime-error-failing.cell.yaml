title: The failing program
program: program.ts
edits:
  - { find: '([list])', replace: (list) }
expect: RUNTIME_ERROR
