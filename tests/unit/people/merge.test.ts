// A merge tells the players nothing about who someone is.
import { expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { createGoal } from '@shared/goals/commands/goals'
import { createJob } from '@shared/jobs/commands/jobs'
import { addEntry } from '@shared/money/commands/entries'
import { createPage, editPage } from '@shared/notes/commands/pages'
import { enlistNpc } from '@shared/people/commands/enlist'
import { mergeNpcs } from '@shared/people/commands/merge'
import { createNpc, editNpc, type NpcEdit, setNpcPortrait } from '@shared/people/commands/npcs'
import { createFaction } from '@shared/standing/commands/factions'
import { forPlayers } from '../../support/players'
import { World } from '../../support/world'

function namesakes(fields: NpcEdit = {}) {
  const world = new World()
  const kept = world.run(createNpc, { name: 'Idris', visibility: 'open' })
  const npcId = world.run(createNpc, { name: 'Idris', ...fields })
  const merge = () => world.run(mergeNpcs, { npcIds: [kept, npcId] })
  return { world, crewId: world.crewId, npcId, note: `[[Idris^${npcId}]] did it.`, merge }
}
type Game = ReturnType<typeof namesakes>

const TELLING: Record<string, (game: Game) => unknown> = {
  Errand: ({ world, crewId, npcId }) =>
    world.run(createJob, { name: 'Errand', crewId, clientPersonId: npcId }),
  'the journal': ({ world, note }) => world.run(writeNote, { note, shared: true }),
  'a ledger': ({ world, crewId, note }) => world.run(addEntry, { crewId, cents: 1, note, shared: true }),
  Guild: ({ world, note }) =>
    world.run(createFaction, { name: 'Guild', visibility: 'known', description: note }),
  Handout: ({ world, note }) =>
    world.run(editPage, {
      pageId: world.run(createPage, { name: 'Handout', text: note }),
      visibility: 'open',
    }),
}

it.each(Object.keys(TELLING))('is refused while the players would learn it from %s', (place) => {
  for (const fields of [{}, { visibility: 'known', coverName: 'The Mask' } as const]) {
    const game = namesakes(fields)
    TELLING[place]!(game)
    expect(game.merge).toThrow(new RegExp(`would learn from “?${place}`))
    game.world.run(editNpc, { npcId: game.npcId, fields: { visibility: 'open' } })
    game.merge()
  }
})

it('changes nothing for the players if only secrets name the Secret one', () => {
  const { world, crewId, npcId, note, merge } = namesakes()
  world.run(createJob, { name: 'Errand', crewId, clientPersonId: npcId, visibility: 'secret' })
  world.run(createJob, { name: 'Haul', crewId, notes: note })
  world.run(createGoal, { name: 'Doom', npcId, visibility: 'open' })
  world.run(writeNote, { note, shared: false })
  world.run(writeNote, { note: `All is well. %%${note}%%`, shared: true })
  world.run(createPage, { name: 'Nightfall', text: note })
  const told = forPlayers(world)
  merge()
  expect(forPlayers(world)).toEqual(told)
})

it('does not uncover the face of a Secret one who serves on an Open roster', () => {
  const { world, crewId, npcId, merge } = namesakes({ coverName: 'Green' })
  world.run(setNpcPortrait, { npcId, image: 'data:image/png;base64,AAAA' })
  world.run(enlistNpc, { npcId, crewId })
  expect(merge).toThrow('on the roster')
})
