import { mkdirSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { killTree, VIEWPORT } from './driver'
import { findBrowser } from './find-browser'

const UNWANTED = [
  // Chromium's own toolbar pages, which take most of a launch's processor time and which Electron lacks.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI',
  'WebUIReloadButton,SpareRendererForSitePerProcess',
  // Our list takes the place of Playwright's, so it repeats the ones that bear on these tests.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter',
  'HttpsFirstBalancedModeAutoEnable,OptimizationHints,PaintHolding,NetworkTimeServiceQuerying',
  'AimEnabled,PreconnectToSearch,msForceBrowserSignIn,SkipListAccountsWithoutGaiaCookies',
]

export type RunningBrowser = Awaited<ReturnType<typeof launchBrowser>>

/** Chromium on a lasting profile. It resolves no name but the one in `mapping`, so it stays offline. */
export async function launchBrowser(profile: string, mapping = 'MAP localhost 127.0.0.1') {
  mkdirSync(profile, { recursive: true })
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    viewport: VIEWPORT,
    locale: 'en-US',
    args: [
      `--host-resolver-rules=${mapping}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
      `--disable-features=${UNWANTED.join()}`,
    ],
    // What a killed browser leaves behind then goes with its profile.
    env: { ...process.env, TMPDIR: profile },
  })
  const session = await context.browser()!.newBrowserCDPSession()
  const pids = async (type: string) => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    return processInfo.filter((info) => info.type === type).map(({ id }) => id)
  }
  const [pid] = await pids('browser')
  let isRunning = true
  const gone = new Promise((resolve) => context.on('close', resolve)).then(() => void (isRunning = false))
  let closed: Promise<void> | undefined
  const close = () => (closed ??= context.close())

  return {
    context,
    close,
    kill() {
      if (isRunning && !closed) killTree(pid)
      return (closed ??= gone)
    },
    killPages: async () => (await pids('renderer')).forEach((id) => process.kill(id, 'SIGKILL')),
  }
}
