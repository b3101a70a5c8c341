import { NAMED } from '@shared/campaign/collections'
import { holdTextAgain, releaseText, setVisibility } from '@shared/players/commands/secrets'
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
  move(holdTextAgain, (pick) => ({ releaseId: pick.id('releases') })),
]
