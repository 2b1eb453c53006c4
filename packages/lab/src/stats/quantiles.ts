/** The z that leaves `confidence` of the standard normal distribution between -z and z. */
export function normalBound(confidence: number): number {
  if (!(confidence > 0 && confidence < 1)) {
    throw new RangeError(`A confidence lies between 0 and 1, such as 0.95, but this is ${confidence}`);
  }
  // The area is concave in z, so Newton's steps from 0 rise to the answer and never pass it.
  let z = 0;
  for (let round = 0; round < 100; round++) {
    const step = (confidence / 2 - areaFromZero(z)) / density(z);
    if (step < 1e-12) break;
    z += step;
  }
  return z;
}

/** The share of the standard normal distribution that lies between -z and z. */
export function normalArea(z: number): number {
  return 2 * areaFromZero(z);
}

/** `normalBound` for Student's t: exact for 1 and 2 degrees of freedom, Fisher's expansion beyond. */
export function studentBound(confidence: number, degrees: number): number {
  if (degrees < 1) return Number.POSITIVE_INFINITY;
  if (degrees === 1) return Math.tan((Math.PI * confidence) / 2);
  if (degrees === 2) return confidence * Math.sqrt(2 / (1 - confidence ** 2));
  const z = normalBound(confidence);
  return (
    z +
    (z ** 3 + z) / (4 * degrees) +
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2) +
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * degrees ** 3) +
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / (92160 * degrees ** 4)
  );
}

function density(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

function areaFromZero(z: number): number {
  let series = 0;
  for (let term = z, odd = 3; series + term !== series; odd += 2) {
    series += term;
    term *= (z * z) / odd;
  }
  return series * density(z);
}
