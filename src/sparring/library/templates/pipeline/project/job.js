const [folder] = process.argv.slice(2);

console.error(`This job is not written yet, so it has put nothing in ${folder}.`);
process.exitCode = 1;
