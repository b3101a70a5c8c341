import { expect, test } from 'vitest'
import { battleOf } from '@shared/ships/morale/situation'
import FightsUnderway from '@renderer/features/encounter/public/FightsUnderway.vue'
import ShipsScreen from '@renderer/features/ships/ShipsScreen.vue'
import { mountScreen } from '../support/mount'
import { Bridge } from '../unit/ships/bridge'

function owingSaves() {
  const bridge = new Bridge()
  bridge.fire(4, 5)
  expect(bridge.owed?.kind).toBe('crewSaves')
  return bridge
}

test.each([/^Roll d20/, 'Roll this and all that follows'])(
  '%s never replaces a player’s mistyped die with the app’s',
  async (name) => {
    const bridge = owingSaves()
    const page = await mountScreen(bridge.whole, ShipsScreen)
    document.querySelector('[aria-label="Roll owed"] details')!.dispatchEvent(new Event('toggle'))
    await page.settle()
    await page.type('The d20 of Mate', '2x')
    await page.click(name)
    expect(battleOf(page.campaign.state)).toEqual(bridge.battle)
    await page.type('The d20 of Mate', '2')
    await page.click(name)
    expect(battleOf(page.campaign.state)).not.toEqual(bridge.battle)
  },
)

test('a battle that owes a save shows as under way', async () => {
  const page = await mountScreen(owingSaves().whole, FightsUnderway)
  expect(page.text()).toMatch(/Ship battle.*Round 1.*Tern.*A roll is owed/)
})
