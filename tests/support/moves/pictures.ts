import { setEmblem } from '@shared/pictures/commands/emblems'
import { COLORS, EMBLEMS } from '@shared/pictures/emblems'
import { move } from './define'

export const moves = [
  move(setEmblem, (pick) => {
    const collection = pick.oneOf(['crews', 'factions', 'ships'] as const)
    const choice = pick.oneOf([
      { color: pick.oneOf(COLORS) },
      { emblem: pick.oneOf(EMBLEMS) },
      { image: pick.maybe(() => 'data:image/png;base64,AAAA') },
    ])
    return { collection, id: pick.id(collection), ...choice }
  }),
]
