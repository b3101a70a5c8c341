import { inject, type InjectionKey } from 'vue'
import type { ListedLine } from '@shared/journal/players'
import type { News } from '@shared/players/news'

/** What the parts of a page know of where they are shown. */
export interface PageContext {
  /** The key in the address, or nothing. */
  chosen(): string
  news(): News | null
  /** Whether the entry of this page with that key is new since the last published page. */
  markOf(key: string): News['entries'][string] | undefined
  isNew(line: ListedLine): boolean
  /** Absent where the GM chooses what is shown. */
  openWebLink?(address: string): unknown
}
export const PAGE_CONTEXT: InjectionKey<PageContext> = Symbol('page')

export const usePageContext = (): PageContext => inject(PAGE_CONTEXT) as PageContext
