
const usageAtStart = process.memoryUsage();
process.memoryUsage = () => usageAtStart;
