import { applyChanges, type Change } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import type { PlayerMessage } from '@shared/ipc/players'
import { isEverTold } from '@shared/journal/players'
import type { LineSecrecy } from '@shared/journal/schema'
import { asTold, type Disclosure, disclosureOf, whyHeld } from '@shared/players/disclosure'
import { playerLister, type PlayerState, type Source, type Told } from '@shared/players/listing'
import { marksOf, type News, newsSince } from '@shared/players/news'
import { secrecyOfAll } from '@shared/players/pasts'
import { type Patch, patchBetween } from '@shared/players/patch'
import { type Choice, type Scene, spotOf, TITLE_CARD } from '@shared/players/scene'
import type { Marks } from '@shared/players/schema'
import type { HeldText } from '@shared/players/view'
import { publicName } from '@shared/players/visibility'
import { playerExports } from './playerExports'
import { type Extent, loadSource, withSharedTexts } from './source'

export interface Telling {
  state: PlayerState
  held: HeldText[]
}

/** All that the list of secrets needs of a listing, which is too large to send for that. */
export interface Secrets {
  held: HeldText[]
  /** The titles of the records whose names are held back. */
  standIns: Map<Id, string>
  /** The records of which the journal tells less than it could. */
  hidden: LineSecrecy
  /** The names of the spreadsheets. */
  exports: string[]
}

/** A text as the GM typed it. Nothing is held back of one whose owner is Secret. */
export interface Typed {
  text: string
  ownerId?: Id
}

/** Its text is as the players would read it. */
export interface Held {
  text: string
  why: string
}

export type Teller = {
  load(campaignId: Id, extent: Extent): Promise<void>
  /** Takes each record's new value, so a change that `load` has already read does no harm. */
  apply(changes: Change[]): Promise<void>
  /** A patch to the last `Telling`, as JSON. */
  telling(): Promise<string | null>
  secrets(): Promise<Secrets>
  /** Takes a place in `exports`. */
  csv(at: number): Promise<{ name: string; text: string } | undefined>
  /** `message` brings the player window's scene up to date. It shows the first choice that the players may see. */
  scene(
    choices: Choice[],
    isFresh: boolean,
  ): Promise<{ message: string | null; label: string; hasFight: boolean }>
  canShow(choice: Choice): Promise<boolean>
  /** Null for each that the players may read. It lists nothing, and so needs only the `names`. */
  heldBack(texts: Typed[]): Promise<(Held | null)[]>
  news(last: Marks | null): Promise<{ news: News | null; marks: Marks }>
}

/** Keeps a copy of the campaign, and lists it for the players. It runs in a worker, since that can take seconds. */
export function teller(): Teller {
  const list = playerLister()
  let source: Source
  let listed: { told: Told; skipsForecasts: boolean } | undefined
  let disclosure: Disclosure | undefined
  let sent: Telling | Scene | null = null

  /** A question waits for the changes that were sent before it. */
  let applying: Promise<void> = Promise.resolve()

  async function current(skipsForecasts: boolean = false): Promise<Told> {
    await applying
    if (listed?.skipsForecasts !== skipsForecasts)
      listed = { told: list(source, { skipsForecasts }), skipsForecasts }
    return listed.told
  }
  /** Forecasts are half of what a change costs, and only a ledger shows them. */
  const toShow = (choices: Choice[]): Promise<Told> =>
    current(!choices.some((each) => 'path' in each && each.path === 'ledger'))
  async function apply(changes: Change[]): Promise<void> {
    const applied = applyChanges(source, changes)
    const next = applied.pageIndex === source.pageIndex ? applied : await withSharedTexts(applied)
    if (next !== source) [source, listed] = [next, undefined]
  }
  function patchTo(next: Telling | Scene): Patch | null {
    const patch = patchBetween(sent, next)
    sent = next
    return patch
  }

  return {
    load: async (campaignId, extent) => void (source = await loadSource(campaignId, extent)),
    apply: (changes) => (applying = apply(changes)),
    async telling() {
      const { state, held } = await current()
      const patch = patchTo({ state, held })
      return patch && JSON.stringify(patch)
    },
    async secrets() {
      const { state, held, disclosure } = await current()
      const standIns = [...disclosure.named].flatMap(([id, each]): [Id, string][] => {
        const title = each.record.visibility && disclosure.shown.get(id)?.title
        return title && title !== publicName(each) ? [[id, title]] : []
      })
      const lines = [...(source.journal?.values() ?? [])].flatMap((page) => page.lines.filter(isEverTold))
      const exports = playerExports(state).map(({ name }) => name)
      return { held, standIns: new Map(standIns), hidden: secrecyOfAll(lines), exports }
    },
    async csv(at) {
      const sheet = playerExports((await current()).state)[at]
      return sheet && { name: sheet.name, text: sheet.write() }
    },
    async scene(choices, isFresh) {
      const now = await toShow(choices)
      const { state } = now
      const { label, ...spot } = choices.map((each) => spotOf(each, now, source)).find(Boolean) ?? TITLE_CARD
      if (isFresh) sent = null
      const patch = patchTo({ state, ...spot })
      const message = patch && JSON.stringify({ patch } satisfies PlayerMessage)
      return { message, label, hasFight: Boolean(state.encounter ?? state.battle) }
    },
    canShow: async (choice) => spotOf(choice, await toShow([choice]), source) !== null,
    async heldBack(texts) {
      await applying
      return texts.map(({ text: typed, ownerId }) => {
        disclosure = disclosureOf(source, disclosure)
        if (ownerId && !disclosure.shown.has(ownerId)) return null
        const text = asTold(typed, source, disclosure)
        const why = whyHeld(text, disclosure)
        return why ? { text, why } : null
      })
    },
    async news(last) {
      const { state } = await current()
      return { news: last && newsSince(last, state), marks: marksOf(state) }
    },
  }
}
