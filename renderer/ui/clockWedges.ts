const OUTER = 48

const drawn = new Map<string, string[]>()

/** The path of each segment of a clock, clockwise from the top. A hollow one has room for its count. */
export function wedgesOf(segments: number, isHollow: boolean): string[] {
  const inner = isHollow ? 29 : 14
  const gap = segments > 12 ? 1.2 : 2
  /** Each edge stands `shift` from its spoke, so that the gaps are as wide inside as outside. */
  function point(spoke: number, radius: number, shift: number): string {
    const angle = (2 * Math.PI * spoke) / segments + shift / radius
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`
  }
  const wedge = (_: unknown, at: number): string =>
    `M${point(at, OUTER, gap)}A${OUTER} ${OUTER} 0 0 1 ${point(at + 1, OUTER, -gap)}` +
    `L${point(at + 1, inner, -gap)}A${inner} ${inner} 0 0 0 ${point(at, inner, gap)}Z`

  const key = `${segments} ${inner}`
  const wedges = drawn.get(key) ?? Array.from({ length: segments }, wedge)
  drawn.set(key, wedges)
  return wedges
}
