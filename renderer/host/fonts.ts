const PATIENCE_MS = 3000

/** A font that only print styles use may never load, so the wait is bounded. */
export async function fontsLoaded(): Promise<void> {
  await Promise.race([document.fonts.ready, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
}
