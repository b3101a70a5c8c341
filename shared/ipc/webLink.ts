/** The address as a browser would read it, or null unless it is http or https. Nothing else is ever opened. */
export function webLink(address: string): string | null {
  // A published page runs this on phones that are too old for URL.canParse.
  try {
    const { protocol, href } = new URL(address)
    return protocol === 'http:' || protocol === 'https:' ? href : null
  } catch {
    return null
  }
}
