import { describe, expect, it } from 'vitest'
import { startSession } from '@shared/campaign/commands/campaign'
import { editMember } from '@shared/crews/commands/members'
import {
  buyLook,
  endLook,
  produceGizmo,
  restoreGizmo,
  resumeStyle,
  setStyle,
} from '@shared/appearance/commands/appearance'
import { rollImpression } from '@shared/appearance/commands/impression'
import { appearanceOf, gizmoOf } from '@shared/appearance/appearance'
import { speakersFor } from '@shared/appearance/impression'
import { World } from '../../support/world'

const look = (world: World, crewId = world.crewId) => appearanceOf(world.state, world.crew(crewId))

describe('monthly cost', () => {
  it.each([
    ['ragtag', 0],
    ['professional', 300],
    ['tough', 90],
    ['terrifying', 120],
    ['aristocratic', 1800],
    ['sensual', 900],
    ['party', 105],
    ['order', 150],
    ['freakish', 45],
    ['scientific', 150],
  ])('%s costs a Beta crew $%d', (styleId, dollars) => {
    const world = new World([{ count: 4, servant: true }])
    world.wear(styleId)
    expect(look(world)).toMatchObject({ worn: { id: styleId }, cents: dollars * 100 })
  })

  it('bills a ship in full and its sub-crew at its own scale', () => {
    const world = new World([{ count: 80 }])
    const engineers = world.addCrew('Engineers', [{ count: 30 }], world.crewId)
    world.wear('professional')
    expect(look(world, engineers)).toMatchObject({ worn: { id: 'professional' }, why: 'inherited', cents: 0 })
    world.run(setStyle, { crewId: engineers, styleId: 'tough' })
    expect([look(world).cents, look(world, engineers).cents]).toEqual([270_000, 54_000])
  })

  it('counts an Aristocratic crew as Ragtag, free, until two heads in three serve', () => {
    const world = new World([{}, {}, { count: 2, servant: true }])
    world.wear('aristocratic')
    expect(look(world)).toMatchObject({ worn: { id: 'ragtag' }, servantsMissing: 1, cents: 0 })
    world.run(editMember, { personIds: [world.member(1)], fields: { servant: true } })
    expect(look(world)).toMatchObject({ worn: { id: 'aristocratic' }, cents: 180_000 })
  })

  it('resumes a lapsed style without charging before the month closes', () => {
    const world = new World()
    const { crewId } = world
    world.wear('tough')
    expect(() => world.run(resumeStyle, { crewId })).toThrow('no lapsed style')
    world.edit((tx) => void tx.patch('crews', crewId, { styleLapsed: true }))
    expect(look(world).worn.id).toBe('ragtag')
    world.run(resumeStyle, { crewId })
    expect([look(world).worn.id, world.balance]).toEqual(['tough', 0])
  })

  it('refuses a style that is not in the table', () => {
    expect(() => new World().wear('baroque')).toThrow('house rules')
  })
})

describe('a temporary look', () => {
  const ball = (world: World) => ({ crewId: world.crewId, styleId: 'aristocratic', visitedClothier: true })

  it('costs a Beta crew $900 once for Aristocratic, with no servants', () => {
    const world = new World().fund(200_000)
    world.wear('tough')
    world.run(buyLook, ball(world))
    expect(world.balance).toBe(110_000)
    expect(look(world)).toMatchObject({ worn: { id: 'aristocratic' }, cents: 9000 })
    expect(() => world.run(buyLook, ball(world))).toThrow('already')
    world.run(endLook, { crewId: world.crewId })
    expect([look(world).worn.id, world.balance]).toEqual(['tough', 110_000])
  })

  it('needs a clothier, and money unless the GM overdraws', () => {
    const world = new World().fund(100)
    expect(() => world.run(buyLook, { ...ball(world), visitedClothier: false })).toThrow('clothier')
    expect(() => world.run(buyLook, ball(world))).toThrow('costs $900.00, and the fund of Crew holds $1.00')
    world.run(buyLook, { ...ball(world), overdraw: true })
    expect(world.balance).toBe(-89_900)
  })
})

it('gives a Scientific crew one gizmo each game session', () => {
  const world = new World()
  const use = () => world.run(produceGizmo, { crewId: world.crewId, note: 'A lens', shared: true })
  expect(use).toThrow('no gizmo')
  world.wear('scientific')
  use()
  expect(use).toThrow('has used its gizmo')
  world.run(restoreGizmo, { crewId: world.crewId })
  use()
  world.run(startSession, null)
  expect(gizmoOf(world.state, world.crew(world.crewId))).toBe('ready')
})

describe('the Memetics roll', () => {
  const skills = [{ name: 'Memetics/TL10', level: 12, attribute: null }]

  it('offers the trained first, at their level as it stands', () => {
    const world = new World([{ iq: 15 }, { skills, state: 'impaired' }, { skills, state: 'out' }])
    const speakers = speakersFor(world.state.campaign.rules, world.roster(world.crewId), 'memetics')
    expect(speakers.map(({ skill, level }) => [skill, level])).toEqual([
      ['Memetics/TL10', 10],
      [null, 15],
    ])
  })

  it('records typed dice, and refuses impossible ones', () => {
    const world = new World()
    world.wear('party')
    const roll = { crewId: world.crewId, personId: world.member(0), purpose: 'memetics', target: 12 } as const
    expect(world.run(rollImpression, { ...roll, typed: [9] })).toMatchObject({
      outcome: 'success',
      margin: 3,
    })
    expect(world.said[0]).toMatch(/rolled Memetics to make Crew look Party: 9 against 12, success by 3/)
    expect(() => world.run(rollImpression, { ...roll, typed: [19] })).toThrow('3 to 18')
  })
})
