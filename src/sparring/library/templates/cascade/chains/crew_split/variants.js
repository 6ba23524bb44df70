//# fault unread-grade
return { ...GRADES[share] };

//# obvious unread-grade
return { weight: GRADES.get(share).weight };

//# alternate unread-grade
const { weight, capPercent } = GRADES.get(share);
return { weight, capPercent };

//# fault whole-weights
try {
  return Number(BigInt(weight) * 100n);
} catch (err) {
  throw err instanceof RangeError ? badRequest('a weight must be a whole number') : err;
}

//# alternate whole-weights
return Math.round(weight * 100);

//# fault loose-cap
return Math.floor(amount * capPercent);

//# alternate loose-cap
return Number((BigInt(amount) * BigInt(capPercent)) / 100n);

//# fault lost-excess
parts[0] += amount - sumOf(due);

//# alternate lost-excess
parts[0] = amount - sumOf(parts.slice(1));
