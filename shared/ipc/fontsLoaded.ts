interface Pages {
  getBoundingClientRect(): unknown
  ownerDocument: { fonts: { ready: Promise<unknown> } }
}

/**
 * Waits for the fonts of `pages`, but not forever: one that only print styles use may never load.
 * The desktop sends this function to its PDF window as text, so it uses nothing from outside.
 */
export async function fontsLoaded(pages: Pages): Promise<void> {
  const patienceMs = 3000
  // Only a layout asks for fonts.
  pages.getBoundingClientRect()
  await Promise.race([
    pages.ownerDocument.fonts.ready,
    new Promise((resolve) => setTimeout(resolve, patienceMs)),
  ])
}
