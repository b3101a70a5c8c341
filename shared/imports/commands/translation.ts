import { type Collection, LIVE, type Records, type WholeCampaign } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge } from '../../core/lists'
import type { Transaction } from '../../core/transaction'
import { type Counterparts, counterpartsIn } from './counterparts'

/** Puts a crew file's ids and months into the terms of the campaign that it joins. */
export class Translation {
  readonly known: Counterparts
  private readonly made = new Map<Id, Id>()

  constructor(
    readonly tx: Transaction,
    readonly file: WholeCampaign,
  ) {
    this.known = counterpartsIn(tx.state, file)
    // Ids tell age, so they are made in the file's order and not as they are first needed.
    for (const name of LIVE) for (const { id } of this.all(name)) this.id(id)
  }

  all<Name extends Collection>(name: Name): Records[Name][] {
    return byAge(this.file[name].values() as Iterable<Records[Name]>)
  }

  id(old: Id): Id {
    const id = this.made.get(old) ?? this.tx.newId()
    this.made.set(old, id)
    return id
  }

  faction = (old: Id): Id => this.known.factions.get(old) ?? this.id(old)
  style = (old: Id): Id => this.known.styles.get(old) ?? this.id(old)
  /** For history, which can name anything. */
  subject = (old: Id): Id => this.known.factions.get(old) ?? this.style(old)

  /** Calendars differ, so the month that was open there becomes the one that is open here. */
  month(old: number): number {
    return old - this.file.campaign.month + this.tx.month
  }

  maybeMonth = (old: number | null): number | null => (old === null ? null : this.month(old))

  dated<Item extends { month: number }>(items: readonly Item[]): Item[] {
    return items.map((item) => ({ ...item, month: this.month(item.month) }))
  }
}
