/** FNV-1a and a final mix, so that texts which differ by one letter still get unrelated numbers. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193)
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
}
