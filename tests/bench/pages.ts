import type { Transaction } from '@shared/core/transaction'
import { linkText } from '@shared/notes/markdown/links'
import { blankPage, putPages } from '@shared/notes/stored'
import type { Picker } from '../support/moves/define'

const FOLDERS = ['Lore', 'People', 'People/Fixers', 'Places', 'Plots', 'Rumors', 'Sessions', 'Wrecks']
const WORDS = (
  'the a of and in cargo airlock signal debt pilot rumor wreck beacon contract smuggler reactor harbor ' +
  'silent forgotten sealed waits hides owes follows burns remembers beneath across before'
).split(' ')

/** Pages of 3 kB with ten links each. One in fifty is shared. */
export function addPages(tx: Transaction, pick: Picker, count: number) {
  const phrase = (length: number) => Array.from({ length }, () => pick.oneOf(WORDS)).join(' ')
  const pages = Array.from({ length: count }, (_, index) => ({
    ...blankPage(tx.newId(), `${phrase(2)} ${index + 1}`, pick.oneOf(FOLDERS)),
    visibility: index % 50 === 0 ? ('open' as const) : ('secret' as const),
  }))
  const records = [...tx.all('crews'), ...tx.all('factions')]
  const paragraph = (_: unknown, index: number) => {
    const link = linkText(pick.oneOf<{ id: string; name: string }>(index < 8 ? pages : records))
    const opening = index % 4 === 0 ? `## ${phrase(3)}\n\n` : ''
    return `${opening}${phrase(20)} ${link} **${phrase(2)}** ${phrase(18)}.`
  }
  putPages(
    tx,
    pages.map((page) => ({ page, text: Array.from({ length: 10 }, paragraph).join('\n\n') })),
  )
}
