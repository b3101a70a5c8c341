import type { Locator, Page } from '@playwright/test'
import type { App } from '../support/launch'
import type { Shape } from './campaigns'
import type { Site } from './site'
import type { Goal } from './stopwatch'

/** The most that a row may take on the Typical campaign, and on a large one. */
export type Target = [typical: number, large: number]

export const SCREEN: Target = [0.7, 0.8]
export const EDIT: Target = [0.35, 0.4]
export const KEYSTROKE: Target = [0.2, 0.3]

export const SAVED: Goal = { saved: true }

/** Notes a row's samples, which are milliseconds unless `units` says otherwise. */
export type Recorder = (
  label: string,
  target: Target | null,
  samples: number[],
  units?: 'F' | 'kB' | 'MB',
) => void

export interface Bench {
  shape: Shape
  app: App
  page: Page
  record: Recorder
  /** Runs `sample` several times, with a pause between, and records the results. */
  repeat(
    label: string,
    target: Target | null,
    sample: (run: number) => Promise<number>,
    runs?: number,
  ): Promise<void>
  time(goal: Goal, act: () => Promise<unknown>): Promise<number>
}

export type Rows = (bench: Bench) => Promise<void>
/** Rows that launch the app anew for every sample, from a static server. */
export type ColdRows = (bench: { site: Site; record: Recorder }) => Promise<void>

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first()
export const firstCrew = (page: Page) =>
  page.getByRole('navigation', { name: 'Active crews' }).getByRole('link').first()

/** A click as a hand makes it: held a moment, and in no step with the screen's refresh. */
export const click = (target: Locator) => target.click({ delay: 50 + Math.random() * 17 })
