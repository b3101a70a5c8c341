import { NAMED } from '@shared/campaign/collections'
import { notePublication } from '@shared/players/commands/publish'
import {
  holdTextAgain,
  releaseText,
  revealPast,
  rollInSecret,
  setVisibility,
} from '@shared/players/commands/secrets'
import { VISIBILITIES } from '@shared/players/kinds'
import { move, type Picker } from './define'

const withVisibility = ({ whole }: Picker) =>
  NAMED.flatMap((collection) =>
    [...whole[collection].values()].flatMap((record) =>
      'visibility' in record ? { collection, ...record } : [],
    ),
  )

export const moves = [
  move(setVisibility, (pick) => {
    const { collection, id } = pick.oneOf(withVisibility(pick))
    return { collection, id, visibility: pick.oneOf(VISIBILITIES) }
  }),
  move(releaseText, (pick) => ({
    text: `About ${pick.oneOf(withVisibility(pick).filter(({ visibility }) => visibility === 'secret')).name}`,
  })),
  move(revealPast, (pick) => {
    const lines = [...pick.whole.journal.values()].flatMap((page) => page.lines)
    const hidden = new Set(lines.flatMap(({ secretIds = [], knownIds = [] }) => [...secretIds, ...knownIds]))
    const shown = withVisibility(pick).filter(
      ({ id, visibility }) => visibility !== 'secret' && hidden.has(id),
    )
    return { id: pick.oneOf(shown).id }
  }),
  move(holdTextAgain, (pick) => ({ releaseId: pick.id('releases') })),
  move(rollInSecret, ({ whole }) => ({ on: !whole.campaign.secretRolls })),
  move(notePublication, ({ whole }) => ({
    marks: { session: whole.campaign.session, entries: [[1, -2]], lines: [3] },
  })),
]
