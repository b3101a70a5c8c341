import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'

export const checkLicenses: IntegrityCheck = ({ licenses }) => {
  for (const { name, termMonths, dueMonth } of licenses.values())
    if ((termMonths === null) !== (dueMonth === null))
      refuse(`The license “${name}” must have both a term and a month when it falls due, or neither.`)
}
