import { installedRuntime } from '../../electron/launcher/runtime.js'
import { findBrowser } from './find-browser'
import { ensureFonts } from './system'

/** Electron's executable, unless it is missing or CREWBOOK_STANDIN asks for the stand-in. */
export function electronUnderTest() {
  const path = process.env.CREWBOOK_STANDIN ? undefined : installedRuntime()
  if (!path && process.env.CREWBOOK_REQUIRE_ELECTRON)
    throw new Error('The Electron runtime is not installed.')
  return path
}

export default function announce() {
  const browser = findBrowser()
  ensureFonts()
  const electron = electronUnderTest()
  console.log(
    electron ? `Testing on real Electron: ${electron}` : `Testing on the Electron stand-in, over ${browser}`,
  )
}
