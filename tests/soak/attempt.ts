import { setTimeout as delay } from 'node:timers/promises'
import type { App } from '../support/launch'
import { button, exported } from '../support/storage'

/** One change, made ready up to the key press or click that starts it. */
export interface Attempt {
  start(): Promise<unknown>
  /** Resolves as soon as the screen says that it is saved. */
  shown(): Promise<unknown>
}

export interface Round {
  app: App
  /** Names the round in a failure, and in what it types. */
  label: string
  /** How far into the change the kill falls, where 1 is the time that it took undisturbed. */
  share: number
}

/** Makes a change once to time it, kills the app in a second one, and throws if anything is lost. */
export type Trial = (round: Round) => Promise<{ wasShown: boolean; wasStored: boolean }>

export const go = (app: App, hash: string) => app.page.evaluate((to) => void (location.hash = to), hash)

/** Looks on every frame, since a locator's slower polling would miss the moments just after a save. */
export const shows = (app: App, ...texts: string[]) =>
  app.page.waitForFunction((all) => all.every((text) => document.body.innerText.includes(text)), texts)

export async function pressing(app: App, label: string) {
  await button(app.page, label).focus()
  return () => app.page.keyboard.press('Enter')
}

/** Lets a change run to its end, and returns how many milliseconds that took. */
export async function timeWhole({ start, shown }: Attempt) {
  const began = performance.now()
  await Promise.all([shown(), start()])
  return performance.now() - began
}

/** Kills the app so many milliseconds into a change, starts it again, and exports what it then holds. */
export async function killDuring(app: App, { start, shown }: Attempt, after: number) {
  let wasShown = false
  const outcome = Promise.allSettled([shown().then(() => (wasShown = true)), start()])
  await delay(after)
  await Promise.all([app.kill(), outcome])
  await app.start()
  await button(app.page, 'Undo').waitFor()
  return { wasShown, whole: await exported(app) }
}
