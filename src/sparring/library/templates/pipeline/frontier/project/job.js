const [folder] = process.argv.slice(2);

throw new Error(`Nothing is written to ${folder} yet.`);
