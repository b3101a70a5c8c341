import type { WholeCampaign } from '../campaign/state'
import { refuse } from '../core/refusal'

export function checkExperience({ experience, crews }: WholeCampaign): void {
  const techniqueIds = new Set<string>()
  for (const { id, log, techniques } of experience.values()) {
    const owner = `The crew “${crews.get(id)?.name}”`
    if (log.reduce((unspent, entry) => unspent + entry.points, 0) < 0)
      refuse(`${owner} has spent more XP than it earned.`)
    for (const technique of techniques) {
      if (techniqueIds.has(technique.id)) refuse(`${owner} has a technique that is listed twice.`)
      techniqueIds.add(technique.id)
    }
  }
}
