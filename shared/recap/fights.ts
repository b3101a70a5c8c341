import type { Id } from '../core/fields'
import type { Side } from '../core/sides'
import { capitalized, countText, listText } from '../core/text/format'
import { outcomeText } from '../encounter/text/outcome'
import type { JournalEvent } from '../journal/schema'
import type { View } from '../players/view'
import { FATES } from '../ships/sentences'

type PageView = Omit<View, 'state'>
type Ending = { rounds: number; winner: Side | null }

const MOST_NAMES = 3

/** "The Magpies fought the Mob for 3 rounds and won." Empty if there was nobody to fight, and nothing came of it. */
function account(
  { words }: PageView,
  { rounds, winner }: Ending,
  fighters: { id: Id; side: Side }[],
  aftermath: string,
): string {
  const [friends = '', foes = ''] = (['friendly', 'hostile'] as const).map((side) =>
    listText(
      fighters.filter((each) => each.side === side).map(({ id }) => words.name(id)),
      MOST_NAMES,
    ),
  )
  if (!(friends || foes) || !((friends && foes) || winner || aftermath)) return ''
  const who = friends && foes ? `${friends} fought ${foes}` : `${friends || foes} fought`
  const result = winner && (winner === (friends ? 'friendly' : 'hostile') ? ' and won' : ' and lost')
  const after = aftermath && ` ${capitalized(aftermath)}`
  return `${capitalized(who)} for ${countText(rounds, 'round')}${result ?? ''}.${after}`
}

/** `told` has figures for Open crews alone. The side of a Known one was plain to see in the fight. */
export function fightText(
  view: PageView,
  told: JournalEvent<'encounterEnded'>,
  all: { crewId: Id; side: Side }[],
): string {
  const seen = all.flatMap(({ crewId: id, side }) => (view.isSeen(id) ? { id, side } : []))
  return account(view, told, seen, outcomeText({ ...told, winner: null }, view.words))
}

export function battleText(view: PageView, told: JournalEvent<'battleEnded'>): string {
  const fates = told.ships
    .filter(({ status }) => status !== 'fighting')
    .map(({ shipId, status }) => `${view.words.name(shipId)} ${FATES[status]}`)
  const ships = told.ships.map(({ shipId: id, side }) => ({ id, side }))
  return account(view, told, ships, fates.length > 0 ? `${listText(fates, MOST_NAMES)}.` : '')
}
