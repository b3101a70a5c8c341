import type { Workbench } from '@shared/campaign/workbench'
import { awardXp, buyBoost, donateXp, learnTechnique } from '@shared/experience/commands/experience'
import type { Id } from '@shared/core/fields'
import { STARTER_TECHNIQUES } from '@shared/experience/starterTechniques'
import type { Cast } from './crews'

export function addExperience(bench: Workbench, { crews, people }: Cast): void {
  const award = (crewId: Id, points: number, note: string): void =>
    bench.run(awardXp, { crewId, points, note, shared: true })
  function learn(crewId: Id, ...names: string[]): void {
    for (const fields of STARTER_TECHNIQUES.filter(({ name }) => names.includes(name)))
      bench.run(learnTechnique, { crewId, fields })
  }

  award(crews.magpies, 14, 'Towed the Cinder Queen home with everyone alive')
  award(crews.magpies, 8, 'Talked their way off Dock Nine')
  bench.run(donateXp, { crewId: crews.magpies, personIds: [people.suyin], each: 3 })
  learn(crews.magpies, 'Eyes on Me', 'Heave on Three')
  bench.run(buyBoost, { crewId: crews.magpies, boost: 'fp' })

  award(crews.frigate, 16, 'A year of drills')
  learn(crews.frigate, 'Mask Drill', 'Hammer and Anvil')
}
