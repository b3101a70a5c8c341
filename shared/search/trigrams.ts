// A text's runs of three characters, each hashed to one bit. A word with a run whose bit is clear is not in the text.

export type Trigrams = Uint8Array

const hashAt = (text: string, at: number): number =>
  Math.imul(
    (text.charCodeAt(at) * 131 + text.charCodeAt(at + 1)) * 131 + text.charCodeAt(at + 2),
    0x9e3779b1,
  ) >>> 15

const MOST_BYTES = 2 ** 14

export function trigramsOf(texts: readonly string[]): Trigrams {
  const length = texts.reduce((total, text) => total + text.length, 0)
  const bits = new Uint8Array(Math.min(MOST_BYTES, 2 ** Math.ceil(Math.log2(8 + length / 3))))
  const mask = bits.length - 1
  for (const text of texts)
    for (let at = 0; at + 2 < text.length; at++) {
      const hash = hashAt(text, at)
      bits[(hash >>> 3) & mask] = (bits[(hash >>> 3) & mask] as number) | (1 << (hash & 7))
    }
  return bits
}

/** Tests whether a text may hold all of `words`. */
export function mayHold(words: readonly string[]): (bits: Trigrams) => boolean {
  const hashes = words.flatMap((word) => Array.from({ length: word.length - 2 }, (_, at) => hashAt(word, at)))
  return (bits) =>
    hashes.every((hash) => (bits[(hash >>> 3) & (bits.length - 1)] as number) & (1 << (hash & 7)))
}
