import { type Draft, Immer } from 'immer'
import type { Campaign } from '../campaign/schema'
import type { AnyRecord, Change, Collection, Records, State } from '../campaign/state'
import { tombstoneMaker, type TombstoneOf } from '../campaign/tombstones'
import type { JournalEvent } from '../journal/schema'
import { type DiceRequest, type Die, throwDice } from './dice'
import type { Id } from './fields'
import { refuse } from './refusal'
import type { Roll } from './rollSchema'

/** What a command cannot know by itself. Ids must sort in the order that they are made. */
export interface Chance {
  newId(): Id
  die: Die
}

/** The archived records that a command declared, by `keyText`. Null where none is stored. */
export type Loaded = ReadonlyMap<string, AnyRecord | null>
export const keyText = (collection: string, id: Id): string => `${collection}/${id}`

const { produce } = new Immer({ autoFreeze: false })

type Named = { [Name in Collection]: Records[Name] extends { name: string } ? Name : never }[Collection]

/** Collects a command's changes. Nothing that it was given is ever modified. */
export class Transaction {
  /** The campaign with every change so far. Its collections are edited in place: copy one to loop and write. */
  state: State
  readonly events: JournalEvent[] = []
  readonly notices: JournalEvent[] = []
  /** Commands that follow one another with the same group undo as one. */
  group: Id | null = null

  private readonly changed = new Map<string, Change>()
  private readonly minted = new Set<Id>()
  private tombstoneOf?: TombstoneOf

  constructor(
    readonly before: State,
    private readonly loaded: Loaded,
    private readonly chance: Chance,
  ) {
    this.state = before
  }

  get month(): number {
    return this.state.campaign.month
  }

  get changes(): Change[] {
    return [...this.changed.values()].filter((change) => change.before !== change.after)
  }

  newId(): Id {
    const id = this.chance.newId()
    this.minted.add(id)
    return id
  }

  /** The app's dice, unless the GM typed their own. */
  roll(request: DiceRequest, typed?: readonly number[]): Roll[] {
    return throwDice(request, this.chance.die, typed)
  }

  find<Name extends Collection>(collection: Name, id: Id): Records[Name] | undefined {
    const live = this.liveRecords(collection)
    if (live) return live.get(id) as Records[Name] | undefined

    const key = keyText(collection, id)
    const record = this.changed.has(key) ? this.changed.get(key)?.after : this.loaded.get(key)
    // Nothing can be stored yet under an id that this command made.
    if (record === undefined && !this.minted.has(id.split('.')[0] ?? id))
      throw new Error(`The command did not declare that it loads ${key}.`)
    return (record ?? undefined) as Records[Name] | undefined
  }

  get<Name extends Collection>(collection: Name, id: Id): Records[Name] {
    return this.find(collection, id) ?? refuse('That is no longer in the campaign.')
  }

  put<Name extends Collection>(collection: Name, record: Records[Name]): Records[Name] {
    this.write(collection, record.id, record)
    return record
  }

  update<Name extends Collection>(
    collection: Name,
    id: Id,
    recipe: (draft: Draft<Records[Name]>) => void,
  ): Records[Name] {
    return this.put(
      collection,
      produce(this.get(collection, id), (draft) => void recipe(draft)),
    )
  }

  patch<Name extends Collection>(collection: Name, id: Id, fields: Partial<Records[Name]>): Records[Name] {
    return this.update(collection, id, (draft) => Object.assign(draft, fields))
  }

  remove(collection: Collection, id: Id): void {
    this.write(collection, id, null)
  }

  /** Removes a record and leaves its name for history. */
  softDelete(collection: Named, id: Id): void {
    this.tombstoneOf ??= tombstoneMaker(this.before)
    this.put('tombstones', this.tombstoneOf(this.get(collection, id)))
    this.remove(collection, id)
  }

  updateCampaign(recipe: (draft: Draft<Campaign>) => void): void {
    const after = produce(this.state.campaign, (draft) => void recipe(draft))
    this.changed.set('campaign', {
      collection: 'campaign',
      id: after.id,
      before: this.before.campaign,
      after,
    })
    this.state = { ...this.state, campaign: after }
  }

  /** Writes a journal line. The first one names the step for Undo. */
  log(event: JournalEvent): void {
    this.events.push(event)
  }

  /** Logs a consequence that the GM did not ask for, and has it shown to them. */
  notify(event: JournalEvent): void {
    this.log(event)
    this.notices.push(event)
  }

  private liveRecords(collection: Collection, state: State = this.state): Map<Id, AnyRecord> | undefined {
    return (state as unknown as Record<string, Map<Id, AnyRecord> | undefined>)[collection]
  }

  private write(collection: Collection, id: Id, after: AnyRecord | null): void {
    const key = keyText(collection, id)
    const current = this.find(collection, id) ?? null
    if (current === after) return
    this.changed.set(key, { ...(this.changed.get(key) ?? { collection, id, before: current }), after })

    let records = this.liveRecords(collection)
    if (!records) return
    if (records === this.liveRecords(collection, this.before)) {
      records = new Map(records)
      this.state = { ...this.state, [collection]: records }
    }
    if (after) records.set(id, after)
    else records.delete(id)
  }
}
