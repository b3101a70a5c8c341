import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, type BrowserContext, type Page, type Request } from '@playwright/test'
import { electronUnderTest } from './announce'
import { scriptDialogs } from './dialogs'
import { type Driver, type Launch, ROOT } from './driver'
import { launchElectron } from './electron'
import { launchStandin } from './standin/launch'

export interface LaunchOptions {
  /** Another build to run. */
  root?: string
  /** The data folder. Without it the app gets an empty one, which `dispose` removes. */
  profile?: string
  /** Files on the command line. */
  files?: string[]
  /** For init scripts and listeners. Runs at every start. */
  prepare?: (context: BrowserContext) => Promise<unknown>
  /** Runs at every start, once the page is drawn. */
  onPage?: (page: Page) => Promise<unknown>
}

const OWN_ADDRESS = /^(crewbook:\/\/app\/|http:\/\/app\.localhost\/|data:|blob:)/

/** Runs in the page, which has loaded before it has read storage and drawn anything. */
const drawn = () =>
  new Promise<void>((resolve) => {
    const observer = new MutationObserver(check)
    function check() {
      if (!document.querySelector('main')) return
      observer.disconnect()
      resolve()
    }
    observer.observe(document, { childList: true, subtree: true })
    check()
  })

/** The built app, driven as a GM would drive it. */
export class App {
  /** A folder for the test's own files. */
  readonly folder = mkdtempSync(join(tmpdir(), 'crewbook-'))
  readonly profile: string
  /** Page errors, console errors and network requests. Any that is not allowed fails the test. */
  readonly errors: string[] = []
  /** The scripts that the page has asked for and not yet received. */
  readonly loading = new Set<Request>()
  private readonly allowed: RegExp[] = []
  private driver!: Driver
  private saves = 0

  constructor(private readonly options: LaunchOptions) {
    this.profile = options.profile ?? join(this.folder, 'data')
  }

  /** A new page after every start, so don't keep it across a restart. */
  get page() {
    return this.driver.page()
  }

  /** The player window's page, once it has loaded. */
  async playerPage() {
    const find = () => this.driver.pages().findLast((page) => page.url().endsWith('/index.html'))
    await expect.poll(find, { message: 'the player window is open', intervals: [20] }).toBeDefined()
    return find()!
  }

  async start(files: string[] = []) {
    const launch: Launch = {
      root: this.options.root ?? ROOT,
      files,
      env: { ...(process.env as Record<string, string>), CREWBOOK_DATA: this.profile },
      report: (error) => this.allowed.some((pattern) => pattern.test(error)) || this.errors.push(error),
      prepare: async (context, evaluate) => {
        context.setDefaultTimeout(20_000)
        context.on('weberror', (event) => launch.report(event.error().stack || String(event.error())))
        context.on('console', (line) => line.type() === 'error' && launch.report(line.text()))
        context.on(
          'request',
          (sent) => OWN_ADDRESS.test(sent.url()) || launch.report(`Request: ${sent.url()}`),
        )
        this.loading.clear()
        context.on('request', (sent) => sent.resourceType() === 'script' && this.loading.add(sent))
        context.on('requestfinished', (sent) => this.loading.delete(sent))
        context.on('requestfailed', (sent) => this.loading.delete(sent))
        await Promise.all([evaluate(scriptDialogs), this.options.prepare?.(context)])
      },
    }
    const electron = electronUnderTest()
    this.driver = await (electron ? launchElectron(electron, launch) : launchStandin(launch))
    await this.page.evaluate(drawn)
    await this.options.onPage?.(this.page)
  }

  inMain: Driver['evaluate'] = (work, argument) => this.driver.evaluate(work, argument)
  launchAgain = (files: string[] = []) => this.driver.launchAgain(files)
  allowError = (pattern: RegExp) => void this.allowed.push(pattern)
  clipboard = (): Promise<string> => this.inMain(({ clipboard }) => clipboard.readText())
  /** The options of each native dialog since the last start. */
  dialogs = (): Promise<any[]> => this.inMain(() => (globalThis as any).dialogScript.shown)

  /** Ends every process of the app at once, as a crash would. `start` brings it back. */
  kill = () => this.driver.kill()
  /** Closes the window as the GM would, without waiting for the app to agree. */
  askToQuit = () =>
    this.inMain(({ BrowserWindow }) => void setTimeout(() => BrowserWindow.fromId(1).close(), 10))

  /** `ask` is how the app is told to, if not by closing its window. */
  async quit(ask: () => Promise<unknown> = this.askToQuit) {
    const before = (await this.dialogs()).length
    await ask()
    const ended = this.driver.ended.then(() => true)
    while (!(await Promise.race([ended, delay(1000, false, { ref: false })]))) {
      const [warning] = (await this.dialogs().catch(() => [])).slice(before)
      if (warning) throw new Error(`The app did not quit. ${warning.detail}`)
    }
  }

  async restart() {
    await this.quit()
    await this.start()
  }

  /** Clicks a native menu item. The label's "…" is optional. */
  async menu(label: string) {
    await this.inMain(({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu().items.flatMap((menu: any) => menu.submenu?.items ?? [])
      const item = items.find((each: any) => [wanted, `${wanted}…`].includes(each.label))
      if (!item) throw new Error(`No menu item is called ${wanted}`)
      item.click()
    }, label)
  }

  private script(kind: string, answer: unknown) {
    return this.inMain(
      (_, [to, next]) => void (globalThis as any).dialogScript[to].push(next),
      [kind, answer],
    )
  }

  willOpen = (paths: string[]) => this.script('open', paths)
  /** Picks this button in the next native message box. */
  willAnswer = (button: string) => this.script('message', button)

  /** Accepts the next save dialog, and returns the path that the file will have. */
  async willSave(name = 'saved') {
    const folder = join(this.folder, `save-${++this.saves}`)
    mkdirSync(folder)
    await this.script('save', join(folder, name))
    return join(folder, name)
  }

  /** Runs an action that saves a file, and waits for the file. */
  async save(name: string, action: () => Promise<unknown>) {
    const path = await this.willSave(name)
    await action()
    await expect
      .poll(() => existsSync(path), { message: `${name} is saved`, intervals: [10], timeout: 60_000 })
      .toBe(true)
    return { path, bytes: await readFile(path) }
  }

  async dispose() {
    await this.kill()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 })
  }
}

export async function launchApp(options: LaunchOptions = {}) {
  const app = new App(options)
  await app.start(options.files)
  return app
}
