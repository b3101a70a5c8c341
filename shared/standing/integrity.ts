import { type IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'

export const checkFactions: IntegrityCheck = ({ factions }) => {
  const ties = new Map<string, string>()
  for (const { id, name, ties: own } of factions.values())
    for (const { factionId, stance } of own) {
      const owner = `The faction “${name}”`
      if (factionId === id) refuse(`${owner} is its own ally or rival.`)
      if (ties.has(`${id}/${factionId}`)) refuse(`${owner} lists an ally or rival twice.`)
      ties.set(`${id}/${factionId}`, stance)
    }
  for (const { id, name, ties: own } of factions.values())
    if (own.some(({ factionId, stance }) => ties.get(`${factionId}/${id}`) !== stance))
      refuse(`The faction “${name}” has an ally or rival that does not see it the same way.`)
}
