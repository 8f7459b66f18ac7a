let mips = 1;
for (let size = 100; size !== 1; size /= 2) mips++;
console.log(mips);
