let mips = 1;
for (let size = 100; size !== 1; size >>= 1) mips++;
console.log(mips);
