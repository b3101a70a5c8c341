/** So many six-sided dice, plus `adds`. */
export interface DamageDice {
  dice: number
  adds: number
}

export type DamageKind = 'thrust' | 'swing'

// Thrust and swing for ST 1 to 40, then for every fifth ST up to 100.
const TABLE: Record<DamageKind, string[]> = {
  thrust: `1d-6 1d-6 1d-5 1d-5 1d-4 1d-4 1d-3 1d-3 1d-2 1d-2 1d-1 1d-1 1d 1d 1d+1 1d+1 1d+2 1d+2 2d-1 2d-1
    2d 2d 2d+1 2d+1 2d+2 2d+2 3d-1 3d-1 3d 3d 3d+1 3d+1 3d+2 3d+2 4d-1 4d-1 4d 4d 4d+1 4d+1
    5d 5d+2 6d 7d-1 7d+1 8d 8d+2 9d 9d+2 10d 10d+2 11d`.split(/\s+/),
  swing: `1d-5 1d-5 1d-4 1d-4 1d-3 1d-3 1d-2 1d-2 1d-1 1d 1d+1 1d+2 2d-1 2d 2d+1 2d+2 3d-1 3d 3d+1 3d+2
    4d-1 4d 4d+1 4d+2 5d-1 5d 5d+1 5d+1 5d+2 5d+2 6d-1 6d-1 6d 6d 6d+1 6d+1 6d+2 6d+2 7d-1 7d-1
    7d+1 8d-1 8d+1 9d 9d+2 10d 10d+2 11d 11d+2 12d 12d+2 13d`.split(/\s+/),
}

/** ST 0 deals no damage. */
export function damageDice(kind: DamageKind, st: number): DamageDice {
  const row = st <= 40 ? st : 40 + Math.floor((Math.min(st, 100) - 40) / 5)
  const [dice, adds] = (TABLE[kind][row - 1] ?? '0d').split('d')
  return { dice: Number(dice) + Math.floor(Math.max(0, st - 100) / 10), adds: Number(adds) }
}

/** In pounds. */
export function basicLift(st: number): number {
  const pounds = (st * st) / 5
  return pounds < 10 ? pounds : Math.round(pounds)
}
