/** The address as a browser would read it, or null unless it is http or https. Nothing else is ever opened. */
export function webLink(address: string): string | null {
  const url = URL.canParse(address) ? new URL(address) : null
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url.href : null
}
