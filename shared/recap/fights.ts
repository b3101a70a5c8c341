import type { Id } from '../core/fields'
import { groupBy } from '../core/lists'
import type { Side } from '../core/sides'
import { capitalized, countText, listText } from '../core/text/format'
import type { CrewStatus } from '../crews/kinds'
import type { CrewOutcome } from '../encounter/outcome'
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

const CREW_FATES: Record<CrewStatus, string> = {
  active: '',
  fleeing: 'fled',
  dissolved: 'broke up',
  dead: 'fell',
  destroyed: 'fell',
}

function fatesText({ words }: PageView, crews: CrewOutcome[]): string {
  const byFate = groupBy(crews, ({ status, standing, fielded }) =>
    fielded > 0 && standing === 0 ? CREW_FATES.dead : CREW_FATES[status],
  )
  const fates = [...byFate].flatMap(([fate, alike]) => {
    const names = alike.map(({ crewId }) => words.name(crewId))
    return fate ? `${listText(names, MOST_NAMES)} ${fate}` : []
  })
  return fates.length > 0 ? `${capitalized(fates.join(', and '))}.` : ''
}

/** `told` has figures for Open crews alone. The side and the fate of a Known one were plain to see in the fight. */
export function fightText(view: PageView, told: JournalEvent<'encounterEnded'>, all: CrewOutcome[]): string {
  const seen = all.filter(({ crewId }) => view.isSeen(crewId))
  const aftermath = [fatesText(view, seen), outcomeText({ ...told, winner: null }, view.words)]
  const fighters = seen.map(({ crewId: id, side }) => ({ id, side }))
  return account(view, told, fighters, aftermath.filter(Boolean).join(' '))
}

export function battleText(view: PageView, told: JournalEvent<'battleEnded'>): string {
  const fates = told.ships
    .filter(({ status }) => status !== 'fighting')
    .map(({ shipId, status }) => `${view.words.name(shipId)} ${FATES[status]}`)
  const ships = told.ships.map(({ shipId: id, side }) => ({ id, side }))
  return account(view, told, ships, fates.length > 0 ? `${listText(fates, MOST_NAMES)}.` : '')
}
