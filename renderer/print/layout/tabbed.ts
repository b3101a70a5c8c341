// The bundled face's widths, in ems. Its digits and signs are all equally wide.
export const DIGIT = 0.6
const SPACE = 0.236

/** Short labels as one line of text, each in the middle of a tab stop that is `pitch` ems wide. */
export const tabbed = (labels: readonly string[], pitch: number): string =>
  labels
    .map((label) => ' '.repeat(Math.max(0, Math.floor((pitch - label.length * DIGIT) / 2 / SPACE))) + label)
    .join('\t')
