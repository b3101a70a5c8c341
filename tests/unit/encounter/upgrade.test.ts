import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { runningEncounter } from '@shared/encounter/actions'
import { readCampaignFile } from '@shared/formats/campaignFile'

const file = () =>
  JSON.parse(readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url), 'utf8'))

it('resumes a format 1 encounter, and makes its DR last', () => {
  const old = file()
  const [{ sides, round }] = old.encounters
  sides[0].dr = 7
  const whole = readCampaignFile(new TextEncoder().encode(JSON.stringify(old)))
  expect(runningEncounter(whole)).toMatchObject({
    round,
    combatants: sides.map(({ dr, ...kept }: any) => kept),
  })
  expect(sides.map(({ crewId }: any) => whole.crews.get(crewId)!.dr)).toEqual(
    sides.map(({ dr }: any) => dr || null),
  )
})
