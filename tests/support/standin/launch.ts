import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { BrowserContext, Page } from '@playwright/test'
import { launchBrowser, type RunningBrowser } from '../browser'
import type { Driver, Launch } from '../driver'
import { decode, encode } from './codec.js'
import { link } from './link.js'
import { runPreload } from './sandbox.js'

/** Stands for the app's scheme. It stays the same from launch to launch, as IndexedDB needs. */
const HOST = 'app.localhost'

function forkMain({ root, files, env }: Launch, extra = {}) {
  return fork(join(root, 'out/main/index.js'), files, {
    execArgv: ['--import', new URL('register.js', import.meta.url).href],
    env: { ...env, ...extra },
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  })
}

function printToPDF(page: Page, options: Electron.PrintToPDFOptions) {
  return page.pdf({
    format: options.pageSize as string,
    margin: { top: '0.4in', bottom: '0.4in', left: '0.4in', right: '0.4in' },
    preferCSSPageSize: options.preferCSSPageSize,
    printBackground: options.printBackground,
    tagged: options.generateTaggedPDF,
    outline: options.generateTaggedPDF && options.generateDocumentOutline,
  })
}

async function installPreload(context: BrowserContext, path: string) {
  const preload = `function (require, exports) {${readFileSync(path, 'utf8')}\n}`
  await context.addInitScript(`(${runPreload})(${preload}, ${encode}, ${decode})`)
}

/** A window in a partition has a process of its own, and none of the app's storage. */
async function pageApart(context: BrowserContext, partition: string, preload?: string) {
  const page = await context.browser()!.newPage({ extraHTTPHeaders: { 'x-partition': partition } })
  if (preload) await installPreload(page.context(), preload)
  return page
}

/** Runs the built main bundle in a Node process of its own, with Chromium as its window. */
export async function launchStandin(launch: Launch): Promise<Driver> {
  const main = forkMain(launch)
  let output = ''
  main.stderr!.on('data', (text) => {
    output += text
    launch.report(`Main process: ${text}`)
  })
  let browser: RunningBrowser | undefined
  /** By the id of their window. The app's own is the first. */
  const pages = new Map<number, Page>()
  const pageOf = (id: number) => pages.get(id)!
  let loaded: () => void
  const evaluate: Driver['evaluate'] = (work, argument) => call('evaluate', String(work), argument)

  async function appPage(preload: string) {
    const { context } = browser!
    if (pages.has(1)) return context.newPage()
    await installPreload(context, preload)
    return context.pages()[0]
  }

  const call = link(main, {
    async ready(userData: string, port: number) {
      browser = await launchBrowser(userData, `MAP ${HOST} 127.0.0.1:${port}`)
      await launch.prepare(browser.context, evaluate)
    },
    async load(id: number, { path, preload, partition }: Record<string, string>) {
      const page = await (partition ? pageApart(browser!.context, partition, preload) : appPage(preload))
      pages.set(id, page)
      page.on('crash', () => {
        const tell = ({ BrowserWindow }: any, which: number) =>
          BrowserWindow.fromId(which).webContents.emit('render-process-gone', {}, { reason: 'crashed' })
        evaluate(tell, id).catch(() => {})
      })
      if (partition) page.on('pageerror', (error) => launch.report(String(error.stack)))
      await page.goto(`http://${HOST}${path}`)
      // The page has reloaded itself.
      page.on('domcontentloaded', () => {
        const tell = ({ BrowserWindow }: any, which: number) =>
          BrowserWindow.fromId(which).webContents.emit('did-navigate')
        evaluate(tell, id).catch(() => {})
      })
      loaded()
    },
    unload: (id: number) => pages.get(id)?.context().close(),
    // As in Electron, a message to a page that has gone is lost.
    send: (id: number, ...message: unknown[]) =>
      pages
        .get(id)
        ?.evaluate((sent) => (window as any).standinReceive(...sent), message)
        .catch(() => {}),
    printToPDF: (id: number, options: Electron.PrintToPDFOptions) => printToPDF(pageOf(id), options),
    closeBrowser: () => browser!.close(),
    runInPage: (id: number, source: string) => pageOf(id).evaluate(source),
    crash: () => browser!.killPages(),
  })
  const ended = once(main, 'close').then(() => browser?.kill())
  await new Promise<void>((resolve, reject) => {
    loaded = resolve
    void ended.then(() => reject(new Error(`The app ended as it started. Is it built?\n${output}`)))
  })

  return {
    page: () => pageOf(1),
    pages: () => [...pages.values()].filter((page) => !page.isClosed()),
    evaluate,
    ended,
    async kill() {
      const gone = browser!.kill()
      main.kill('SIGKILL')
      await Promise.all([gone, ended])
    },
    async launchAgain(files) {
      const second = forkMain({ ...launch, files }, { STANDIN_SECOND: '1' })
      link(second, {
        handOver: (data) => evaluate(({ app }, sent) => app.emit('second-instance', {}, [], '', sent), data),
      })
      await once(second, 'exit')
    },
  }
}
