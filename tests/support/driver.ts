import { fileURLToPath } from 'node:url'
import type { BrowserContext, Page } from '@playwright/test'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const VIEWPORT = { width: 1280, height: 720 }

export interface Launch {
  /** The folder that holds package.json and out/. */
  root: string
  files: string[]
  env: Record<string, string>
  report(error: string): void
  /** Runs before the page loads. */
  prepare(context: BrowserContext, evaluate: Driver['evaluate']): Promise<void>
}

/** A running app, on Electron or on the stand-in. */
export interface Driver {
  page(): Page
  /** Of every window that is open, the oldest first. */
  pages(): Page[]
  /** Runs a function in the main process. It travels as text, so it may use only its arguments. */
  evaluate<T>(work: (electron: any, argument: any) => T, argument?: unknown): Promise<Awaited<T>>
  ended: Promise<unknown>
  kill(): Promise<void>
  launchAgain(files: string[]): Promise<void>
}

/** Kills a process that Playwright started for us, with the processes that it started in turn. */
export function killTree(pid: number) {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL')
  } catch (error: any) {
    if (error.code !== 'ESRCH') throw error
  }
}
