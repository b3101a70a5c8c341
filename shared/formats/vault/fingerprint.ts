/** Two 32-bit hashes. They tell whether something has changed, and keep no secret. */
export function fingerprint(contents: string | Uint8Array): string {
  let [a, b] = [0x811c9dc5, contents.length]
  for (let at = 0; at < contents.length; at++) {
    const unit = typeof contents === 'string' ? contents.charCodeAt(at) : (contents[at] as number)
    a = Math.imul(a ^ unit, 0x01000193)
    b = Math.imul(b ^ unit, 0x5bd1e995)
    b ^= b >>> 15
  }
  return `${(a >>> 0).toString(36)}-${(b >>> 0).toString(36)}`
}
