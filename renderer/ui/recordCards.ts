import type { Component } from 'vue'
import type { NamedCollection } from '@shared/campaign/collections'
import type { Records, State } from '@shared/campaign/state'

/** What a link to one kind of record does. */
export interface RecordCard<Item> {
  /** Where a click leads. */
  address(record: Item, state: State): string
  /** Figures for the card that shows on hover, by their labels. Empty ones are left out. */
  facts?(record: Item, state: State): Record<string, string | false | null | undefined>
  /** Drawn on that card under the name. Its one prop is `record`. */
  view?: Component
}

/** What a feature's `public/cards.ts` exports as `cards`. The notes find that file by themselves. */
export type RecordCards = { [Name in NamedCollection]?: RecordCard<Records[Name]> }
