import { expect, test, vi } from 'vitest'
import { h } from 'vue'
import { sampleCampaign } from '@resources/sample'
import { createPage } from '@shared/notes/commands/pages'
import { useAllText } from '@renderer/features/palette/allText'
import { FEATURES } from '@renderer/features/palette/search'
import { perform } from '@renderer/features/shell/actions'
import { closeOverlays } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { mountScreen } from '../support/mount'

const sample = sampleCampaign('sample')

async function palette(screen = () => h('p')) {
  const page = await mountScreen(sample, screen)
  void perform('palette')
  await page.settle()
  async function find(text: string) {
    await page.type('Find', text)
    return [...document.querySelectorAll('[role=option]')].map((each) =>
      [...each.children]
        .slice(1)
        .map((part) => part.textContent)
        .join(' / '),
    )
  }
  return { ...page, find }
}

test('the palette finds what the screens do, the likeliest first', async () => {
  const page = await palette()
  for (const [text, label] of Object.entries({
    'add member': 'Add member',
    roll: 'Roll',
    damage: 'Hit…',
    award: 'Award XP…',
    settle: 'Settle…',
    statement: 'Print a statement…',
    archive: 'Archive',
    help: 'Manual',
    borrow: 'Borrow…',
    invest: 'Invest…',
    'sell stun': 'Sell Stun pistol…',
    'stun pistol': 'Stun pistol / Gear',
    repay: 'Repay Mortgage',
    'pass time': 'Pass time…',
    travel: 'Travel…',
    'new attack': 'New attack…',
    'add 4 thugs': 'Add 4 thugs',
    'back up': 'Back up now',
    "resolute's": 'Resolute’s Company / Crew',
    'award dock nine': 'Award XP… / Dock Nine Mob',
    'the magpies': 'The Magpies / Crew',
    mar: 'Marines',
    del: 'Deliver a sealed casket / Job',
    buy: 'Buy gear…',
    'add crew': 'New crew…',
    'create faction': 'New faction…',
    'end month': 'Close the month',
    dark: 'Theme: Dark',
    'edit tug pilot': 'Edit Tug pilot’s certificate…',
    'wick dead': 'Mark as dead / Wick · The Magpies',
    haggle: 'Haggle…',
    odds: 'Odds of Trouble at the fuel depot',
    'edit trouble': 'Edit Trouble at the fuel depot…',
    'edit food': 'Edit Food and air…',
    'invest more': 'Invest more in Noodle bar stake…',
    'write off': 'Write off Noodle bar stake',
    'delete mortgage': 'Delete Mortgage on the tug',
    'add pirate raider': 'Add Pirate raider to the ships',
    meet: 'Meet a faction…',
    'empty solar': 'Empty a segment / The solar storm arrives',
  }))
    expect((await page.find(text))[0], text).toContain(label)
})

test('it finds any text with a snippet, opens it, and follows edits and undo', async () => {
  const page = await palette()
  const id = await page.campaign.dispatch(createPage, { name: 'Lore', text: 'The **Zéphyr’s** key' })
  async function findAgain(text: string) {
    closeOverlays()
    void perform('palette')
    await page.settle()
    await vi.waitFor(() => expect(useAllText().isReady).toBe(true))
    return page.find(text)
  }
  expect(await findAgain("zephyr's")).toEqual(['Lore / Page / The Zéphyr’s key'])
  await page.press('Enter')
  expect(page.router.currentRoute.value.path).toBe(`/notes/${id}`)
  await page.campaign.travel('undo')
  expect(await findAgain("zephyr's")).toEqual([])

  const some = await page.find('the')
  expect(some.at(-1)).toContain('Show more')
  ;[...document.querySelectorAll<HTMLElement>('[role=option]')].at(-1)!.click()
  await page.settle()
  expect(document.querySelectorAll('[role=option]').length).toBeGreaterThan(some.length)
})

test('choosing an action goes to its screen and starts it', async () => {
  const page = await palette()
  await page.find('award magpies')
  await page.press('Enter')
  expect(page.router.currentRoute.value.query.tab).toBe('Experience')
  expect(document.querySelector('[role=dialog]')?.textContent).toContain('Award XP')
})

test('a style, a boost and a revocation are done at once, and a name alone offers none of them', async () => {
  const page = await palette()
  const crew = () => [...page.campaign.state.crews.values()].find(({ name }) => name === 'The Magpies')!
  for (const name of ['tug pilot', 'wick', 'tough'])
    expect((await page.find(name)).join(), name).not.toMatch(/Revoke|Delete|Mark as|Change the style/)
  closeOverlays()
  for (const text of ['style tough', 'boost will', 'revoke tug pilot']) {
    void perform('palette')
    await page.settle()
    await page.find(text)
    await page.press('Enter')
  }
  const { experience, licenses } = page.campaign.state
  expect(crew().styleId).toBe('tough')
  expect(experience.get(crew().id)!.boosts.will).toBe(1)
  expect([...licenses.values()].find(({ name }) => name.startsWith('Tug'))!.lapsed).toBe(true)
})

test('a fight is started, moved on and ended from another screen', async () => {
  const page = await palette()
  const rounds = []
  for (const text of ['start trouble', 'next round', 'end encounter']) {
    closeOverlays()
    await page.router.push('/journal')
    void perform('palette')
    await page.settle()
    await page.find(text)
    await page.press('Enter')
    rounds.push([...page.campaign.state.encounters.values()][0]?.round)
    expect(page.router.currentRoute.value.path).toBe('/encounter')
  }
  expect(rounds).toEqual([1, 2, undefined])
})

test('an icon button is found by its verb, before the same verb of another screen', async () => {
  const page = await palette(() => h(UiButton, { label: 'Delete the flagpole' }))
  expect((await page.find('delete'))[0]).toBe('Delete the flagpole / This screen')
  expect(await page.find('flagpole')).toEqual([])
})

test('the open screen’s button leads the same action on other records, and is not listed twice', async () => {
  const page = await palette(() =>
    h(
      'p',
      ['Settle', 'Pitch', 'New job'].map((label) => h(UiButton, () => label)),
    ),
  )
  const settling = await page.find('settle')
  expect(settling[0]).toBe('Settle / This screen')
  expect(settling).toContain('Settle… / Escort the ore convoy')
  expect((await page.find('pitch'))[0]).toBe('Pitch / This screen')
  expect((await page.find('new job')).filter((each) => /^New job…? \//.test(each))).toEqual([
    'New job / This screen',
  ])
})

test('keys typed while it loads go into it, and nowhere else', async () => {
  const page = await mountScreen(sample, () => h('p'))
  void perform('palette')
  const reached = [...'wix', 'Backspace', 'c'].map((key) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })),
  )
  await page.settle()
  expect(reached).not.toContain(true)
  expect(page.field('Find').value).toBe('wic')
})

test('it also offers the buttons of the open screen', async () => {
  const onClick = vi.fn()
  const page = await palette(() => h(UiButton, { onClick }, () => 'Sound the alarm'))
  expect(await page.find('the alarm')).toEqual(['Sound the alarm / This screen'])
  await page.press('Enter')
  expect(onClick).toHaveBeenCalledOnce()
})

test('each action that asks for more opens its dialog with all that it needs', async () => {
  const page = await mountScreen(sample, () => h('p'))
  const warn = vi.spyOn(console, 'warn')
  const { state } = page.campaign
  const crew = [...state.crews.values()].find(({ name }) => name === 'The Magpies')!
  const offers = FEATURES.flatMap((each) => [
    ...(each.actions?.(state) ?? []),
    ...(each.crewActions?.(crew, state) ?? []),
  ])
  const asking = offers.filter(({ label, run, why }) => run && !why && /^(?!Export|Print).*…$/.test(label))
  expect(asking.length).toBeGreaterThan(20)
  for (const { label, run } of asking) {
    void run!()
    await page.settle()
    expect(page.isDialogOpen(), label).toBe(true)
    closeOverlays()
    await page.settle()
  }
  expect(warn.mock.calls.map(([message]) => message)).toEqual([])
})
