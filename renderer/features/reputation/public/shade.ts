import type { CSSProperties } from 'vue'

/** Deeper green or red the further a reputation is from 0. The number and label carry the meaning too. */
export function shadeOf(value: number | null): CSSProperties {
  if (value === null) return { color: 'var(--muted)' }
  const tone = value === 0 ? '--muted' : value > 0 ? '--good' : '--bad'
  const background = `color-mix(in srgb, var(${tone}) ${8 + 6 * Math.abs(value)}%, var(--surface))`
  return { background, color: 'var(--text)' }
}
