import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { battleOf, situationsOf } from '@shared/ships/morale/situation'

const whole = readCampaignFile(readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url)))

it('keeps every ship for good, and sets the quick ships of a running battle against the crewed', () => {
  expect([...whole.ships.values()].filter(({ temporary }) => temporary)).toEqual([])
  const situations = situationsOf(whole, battleOf(whole)!)
  expect(situations.length).toBeGreaterThan(0)
  for (const { ship, combatant } of situations)
    expect(combatant.side).toBe(ship.crewId ? 'friendly' : 'hostile')
})
