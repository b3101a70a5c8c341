const MILLION = 1_000_000n

/** A rate of an amount, rounded half away from zero. Done in integers: floats round some cents wrong. */
export function applyRate(cents: number, ppm: number): number {
  const product = BigInt(cents) * BigInt(ppm)
  const half = (product < 0n ? -MILLION : MILLION) / 2n
  return Number((product + half) / MILLION)
}

/** Negates an amount without making −0, which a file cannot hold. */
export const negate = (cents: number): number => 0 - cents
