import { expect, it } from 'vitest'
import { editMember, joinCrew, leaveCrew } from '@shared/crews/commands/members'
import { headsOf, rosterOf } from '@shared/crews/roster'
import { afflictLowest } from '@shared/encounter/commands/throws'
import CrewsScreen from '@renderer/features/crews/CrewsScreen.vue'
import { mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

/** Forty guards, ten of them in Red and none in Blue. */
function garrison() {
  const table = new TestCampaign()
  const top = table.addCrew('Garrison', [{ name: 'Guards', count: 40 }])
  const [red, blue] = [table.addCrew('Red', [], top), table.addCrew('Blue', [], top)]
  table.run(joinCrew, { crewId: red, personIds: [table.roster(top)[0]!.id], heads: 10 })
  async function open(id: string, tab = 'Roster') {
    const page = await mountScreen(table.whole, CrewsScreen, { id }, `/?tab=${tab}`)
    const roster = (crewId: string) => rosterOf(page.campaign.state, page.campaign.state.crews.get(crewId)!)
    return { ...page, roster, heads: () => [top, red, blue].map((each) => headsOf(roster(each))) }
  }
  return { table, top, red, blue, open }
}

it('shows who a lower count would strike off before it does', async () => {
  const { top, open } = garrison()
  const page = await open(top)
  expect(page.text()).toMatch(/30 with no other duty\s*10 in Red/)
  await page.fill('Count of Guards', '35')
  expect(page.heads()).toEqual([35, 10, 0])
  await page.fill('Count of Guards', '4')
  expect(page.text()).toContain('31 heads from the campaign: 25 with no other duty; 6 in Red.')
  expect(page.heads()).toEqual([35, 10, 0])
  await page.click('Lower the count')
  await page.fill('Count of Guards', '45')
  expect(page.heads()).toEqual([45, 4, 0])
})

it('shows the same before a pasted count strikes them off', async () => {
  const { top, open } = garrison()
  const page = await open(top)
  const clipboardData = { getData: () => '4\t12' }
  const paste = Object.assign(new Event('paste', { bubbles: true }), { clipboardData })
  page.field('Count of Guards').closest('tr')!.ariaRowIndex = '2'
  page.field('Count of Guards').dispatchEvent(paste)
  await page.settle()
  expect(page.text()).toContain('from the campaign are Guards ×6 in Red.')
  expect(page.heads()).toEqual([40, 10, 0])
  await page.click('Paste')
  expect(page.roster(top)).toMatchObject([{ count: 4, st: 12 }])
})

it('enlists nobody over “five”, and then the heads that the GM names', async () => {
  const { red, blue, open } = garrison()
  const page = await open(blue)
  await page.click('Pick from the parent crew')
  await page.type('How many of Guards', 'five')
  await page.click('Add Guards')
  expect(page.heads()).toEqual([40, 10, 0])
  await page.fill('How many of Guards', '5')
  await page.choose('Which of Guards', 'Of the 10 in Red')
  await page.click('Add Guards')
  expect(page.heads()).toEqual([40, 10, 5])
  expect(page.roster(red)).toEqual(expect.arrayContaining(page.roster(blue)))
})

it('moves some of a row to another crew', async () => {
  const { red, open } = garrison()
  const page = await open(red)
  await page.click('More for Guards')
  await page.click('Move to another crew…')
  await page.choose('To', 'Blue')
  await page.fill('How many', '3')
  await page.click('Move')
  expect(page.heads()).toEqual([40, 7, 3])
})

it('takes typed HP left as injury, and shows the state that follows', async () => {
  const { top, open } = garrison()
  const page = await open(top)
  await page.fill('HP left of Guards', '11')
  expect(page.alerts()).toEqual(['HP left can be 10 at most.'])
  await page.fill('HP left of Guards', '3')
  expect(page.roster(top).map(({ injury }) => injury)).toEqual([7, 7])
  expect(page.text()).toContain('Impaired')
})

it('takes HP left from a maximum that is still being saved', async () => {
  const { top, open } = garrison()
  const page = await open(top)
  const personIds = page.roster(top).map(({ id }) => id)
  await page.type('HP left of Guards', '8')
  void page.campaign.dispatch(editMember, { personIds, fields: { hp: 20 } })
  page.field('HP left of Guards').blur()
  await page.settle()
  expect(page.roster(top).map(({ injury }) => injury)).toEqual([12, 12])
})

it('shows who is carried', async () => {
  const { table, top, open } = garrison()
  table.run(editMember, { personIds: [table.roster(top)[0]!.id], fields: { carried: true } })
  expect((await open(top)).text()).toContain('Carried')
})

it('reads a skill’s level, and knows a common skill’s base', async () => {
  const { top, open } = garrison()
  const page = await open(top)
  await page.click('Details of Guards')
  for (const text of ['Beam Weapons 14', 'Xenolore']) {
    await page.type('New skill', text)
    await page.press('Enter')
  }
  expect(page.roster(top)[1]!.skills).toEqual([
    { name: 'Beam Weapons', level: 14, attribute: 'dx' },
    { name: 'Xenolore', level: 12, attribute: null },
  ])
})

it('arms a whole crew with new gear, and edits the attack in place', async () => {
  const { top, open } = garrison()
  const page = await open(top, 'Arms')
  await page.click('New attack')
  await page.fill('Name', 'Rifle')
  await page.fill('Damage', '5d pi')
  await page.click('Add attack')
  await page.fill('Damage of Rifle (Rifle)', '6dx3(2) burn')
  expect([...page.campaign.state.gear.values()]).toMatchObject([
    { name: 'Rifle', quantity: 40, attacks: [{ damage: '6dx3', divisor: 2, damageType: 'burn' }] },
  ])
})

it('lists each stint of a former member', async () => {
  const { table, red, open } = garrison()
  const personIds = [table.roster(red)[0]!.id]
  for (const command of [leaveCrew, joinCrew, leaveCrew]) {
    table.edit((tx) => tx.updateCampaign((campaign) => campaign.month++))
    table.run(command, { crewId: red, personIds })
  }
  const page = await open(red)
  const details = document.querySelector('details')!
  details.open = true
  details.dispatchEvent(new Event('toggle'))
  await page.settle()
  expect(page.text()).toContain('From January 2400 to February 2400 and from March 2400 to April 2400')
})

it('lets the GM choose who suffers from a failed roll', async () => {
  const { table, top, red, open } = garrison()
  table.edit((tx) =>
    afflictLowest(tx, table.sheet(top).condition, table.roster(top), 'ht', { margin: 3 } as any),
  )
  const page = await open(top)
  await page.click('Choose who')
  expect(page.field('How many of Guards with no other duty').value).toBe('3')
  await page.fill('How many of Guards with no other duty', '1')
  await page.fill('How many of Guards in Red', '2')
  await page.click('Put out of action')
  const out = (id: string) => headsOf(page.roster(id).filter(({ state }) => state === 'out'))
  expect([out(top), out(red)]).toEqual([3, 2])
})

it('gives a sub-crew its parent’s answer to which crews are the players’, and asks no more', async () => {
  const { table, red } = garrison()
  table.edit((tx) =>
    tx.all('crews').forEach(({ id }) => tx.patch('crews', id, { role: 'allied', roleAssumed: true })),
  )
  const page = await mountScreen(table.whole, CrewsScreen)
  await page.click('Choose roles')
  for (const [name, role] of [
    ['Red', 'party'],
    ['Garrison', 'opposition'],
  ])
    document.querySelector<HTMLElement>(`[aria-label="Role of ${name}"] [value=${role}]`)!.click()
  await page.click('Set roles')
  for (const crew of page.campaign.state.crews.values())
    expect(crew.role).toBe(crew.id === red ? 'party' : 'opposition')
  expect(page.text()).not.toContain('Which crews')
})
