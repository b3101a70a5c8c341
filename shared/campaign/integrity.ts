import type { IntegrityCheck } from '../core/integrity'
import { checkCrews } from '../crews/integrity'
import { checkEncounters } from '../encounter/integrity'
import { checkMoney } from '../money/integrity'
import { checkShips } from '../ships/integrity'
import { checkWorld } from '../standing/integrity'

/** What every campaign satisfies: commands keep it so, and a file that does not is refused. */
export const checkIntegrity: IntegrityCheck = (whole) => {
  for (const check of [checkCrews, checkMoney, checkWorld, checkEncounters, checkShips]) check(whole)
}
