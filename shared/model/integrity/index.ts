import { checkCrews } from './crews'
import type { IntegrityCheck } from './define'
import { checkEncounters } from './encounter'
import { checkMoney } from './money'
import { checkShips } from './ships'
import { checkWorld } from './world'

/** What every campaign satisfies: commands keep it so, and a file that does not is refused. */
export const checkIntegrity: IntegrityCheck = (whole) => {
  for (const check of [checkCrews, checkMoney, checkWorld, checkEncounters, checkShips]) check(whole)
}
