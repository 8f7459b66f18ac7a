title: The failing program
program: program.ts
edits:
  - { find: fence.Signal, replace: fence->Signal }
expect: SYNTAX_ERROR
