title: The fixed program
program: program.ts
