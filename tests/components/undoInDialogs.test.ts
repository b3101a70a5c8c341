import { expect, test } from 'vitest'
import { createGoal } from '@shared/goals/commands/goals'
import { createJob } from '@shared/jobs/commands/jobs'
import { addGear } from '@shared/gear/commands/gear'
import { createFaction } from '@shared/standing/commands/factions'
import ImpressionDialog from '@renderer/features/appearance/ImpressionDialog.vue'
import EmblemDialog from '@renderer/features/emblems/EmblemDialog.vue'
import FreeRollDialog from '@renderer/features/encounter/FreeRollDialog.vue'
import GoalDialog from '@renderer/features/factions/goals/GoalDialog.vue'
import NextStepDialog from '@renderer/features/factions/goals/NextStepDialog.vue'
import HaggleDialog from '@renderer/features/jobs/HaggleDialog.vue'
import GearNotesDialog from '@renderer/features/licenses/GearNotesDialog.vue'
import StandingDialog from '@renderer/features/reputation/StandingDialog.vue'
import { openDialog } from '@renderer/ui/overlays'
import { mountDialog, mountScreen } from '../support/mount'
import { World } from '../support/world'

test.each([
  ['a goal', createGoal, GoalDialog, 'goalId'],
  ['a next step', createGoal, NextStepDialog, 'goalId'],
  ['haggling', createJob, HaggleDialog, 'jobId'],
  ['notes on gear', addGear, GearNotesDialog, 'gearId'],
  ['a standing', createFaction, StandingDialog, 'factionId'],
  ['an emblem', createFaction, EmblemDialog, 'id'],
])('the dialog of %s closes when Undo takes its record away', async (_, create: any, dialog, key) => {
  const { whole, crewId } = new World()
  const page = await mountScreen(whole, () => null)
  const id = await page.campaign.dispatch(create, {
    name: 'New',
    ...([createJob, addGear].includes(create) && { crewId }),
    ...(create === addGear && { lc: 4, quantity: 1 }),
  })
  void openDialog(dialog, {
    [key]: id,
    ...(dialog === StandingDialog && { crewId }),
    ...(dialog === EmblemDialog && { collection: 'factions' }),
  })
  await page.settle()
  expect(page.isDialogOpen()).toBe(true)
  await page.campaign.travel('undo')
  await page.settle()
  expect(page.isDialogOpen()).toBe(false)
})

const resultShown = () => document.querySelector('[role=dialog] .figure')?.textContent

test.each([
  [
    'haggling',
    HaggleDialog,
    'Your dice',
    (world: World) => ({ jobId: world.run(createJob, { name: 'Raid', crewId: world.crewId }) }),
  ],
  [
    'an impression',
    ImpressionDialog,
    'Your dice',
    (world: World) => ({ crew: world.crew(world.crewId), purpose: 'memetics', jobId: null }),
  ],
  ['free dice', FreeRollDialog, 'Dice', () => ({})],
])('the result of %s goes with Undo, and comes back with Redo', async (_, dialog, field, propsIn) => {
  const world = new World()
  world.wear('professional')
  const props = propsIn(world)
  const page = await mountDialog(world.whole, dialog, props)
  await page.type(field, field === 'Dice' ? '3d' : '11')
  await page.press('Enter')
  const result = resultShown()
  expect(result).toBeDefined()

  await page.campaign.travel('undo')
  await page.settle()
  expect(resultShown()).toBeUndefined()
  expect(page.field(field).disabled).toBe(false)

  await page.campaign.travel('redo')
  await page.settle()
  expect(resultShown()).toBe(result)
})
