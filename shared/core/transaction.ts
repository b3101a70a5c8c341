import { type Draft, Immer } from 'immer'
import type { ArchivedCollection, Collection } from '../campaign/collections'
import type { Campaign } from '../campaign/schema'
import type { AnyRecord, Change, RecordKey, Records, State } from '../campaign/state'
import type { JournalEvent } from '../journal/schema'
import type { GameDate } from '../time/schema'
import { followDeletion } from './deletion'
import { type DiceRequest, type Die, throwDice } from './dice'
import type { Id } from './fields'
import { refuse } from './refusal'
import type { Roll } from './rollSchema'
import type { Registry, TombstoneOf } from './subject'

/** What a command cannot know by itself. Ids must sort in the order that they are made. */
export interface Chance {
  newId(): Id
  die: Die
}

/** Looks up a record that loads on demand: null where none is stored, undefined if it is not loaded yet. */
export type Archive = (collection: ArchivedCollection, id: Id) => AnyRecord | null | undefined

export const keyText = (collection: string, id: Id): string => `${collection}/${id}`

const { produce } = new Immer({ autoFreeze: false })

/** Collects a command's changes. Nothing that it was given is ever modified. */
export class Transaction {
  /** The campaign with every change so far. Its collections are edited in place: copy one to loop and write. */
  state: State
  readonly events: JournalEvent[] = []
  /** The day on which each event was logged, since days can pass during a command. */
  readonly loggedOn = new Map<JournalEvent, GameDate>()
  readonly notices: JournalEvent[] = []
  /** Whether any dice were thrown, the app's or the GM's. */
  hasRolled = false
  /** How often a record has been written, the campaign's own aside. */
  writes = 0
  /** Commands that follow one another with the same group undo as one. */
  group: Id | null = null
  /** Names the step for Undo, if the command writes no journal line. */
  stepName: JournalEvent | null = null
  /** The archived records that were asked for and not loaded. `find` answers as if they did not exist. */
  readonly missing = new Map<string, RecordKey>()

  private readonly changed = new Map<string, Change>()
  private readonly minted = new Set<Id>()
  private tombstoneOf?: TombstoneOf

  constructor(
    readonly before: State,
    readonly registry: Registry,
    private readonly archive: Archive,
    private readonly chance: Chance,
  ) {
    this.state = before
  }

  /** The books' open month. While one is reopened, what happens in play is dated by `today` instead. */
  get month(): number {
    return this.state.campaign.month
  }

  get today(): GameDate {
    return this.state.campaign.today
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
    this.hasRolled = true
    return throwDice(request, this.chance.die, typed)
  }

  find<Name extends Collection>(collection: Name, id: Id): Records[Name] | undefined {
    const live = this.liveRecords(collection)
    if (live) return live.get(id) as Records[Name] | undefined

    const key = keyText(collection, id)
    const archived = [collection as ArchivedCollection, id] as const
    const record = this.changed.has(key) ? this.changed.get(key)?.after : this.archive(...archived)
    // Nothing can be stored yet under an id that this command made.
    if (record === undefined && !this.minted.has(id.split('.')[0] ?? id)) this.missing.set(key, archived)
    return (record ?? undefined) as Records[Name] | undefined
  }

  /** A copy of a live collection's records, which is safe to loop over while writing. Archived ones give none. */
  all<Name extends Collection>(collection: Name): Records[Name][] {
    return [...(this.liveRecords(collection)?.values() ?? [])] as Records[Name][]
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

  /** Removes records, leaves their names for history, and follows the references to them. */
  softDelete(collection: Collection, ids: Id | readonly Id[]): void {
    const doomed = new Set([ids].flat().filter((id) => this.find(collection, id)))
    if (doomed.size === 0) return
    for (const id of doomed)
      for (const cascade of this.registry.cascades) cascade.deleting?.[collection]?.(this, id)
    for (const id of doomed) {
      const record: AnyRecord | undefined = this.find(collection, id)
      if (record && 'name' in record) {
        this.tombstoneOf ??= this.registry.tombstoneMaker(this.before)
        this.put('tombstones', this.tombstoneOf(record))
      }
      this.remove(collection, id)
    }
    followDeletion(this, collection, doomed)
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
    this.loggedOn.set(event, this.state.campaign.today)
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
    this.writes++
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
