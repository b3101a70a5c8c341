import { expect, test } from 'vitest'
import { alertsOf } from '@shared/alerts/alerts'
import { alertText } from '@shared/alerts/text'
import { Scene } from '../encounter/scene'

test.each([
  [{}, {}, []],
  [{ status: 'dissolved' }, {}, ['No longer a crew, until it re-forms']],
  [{}, { state: 'out' }, ['3 members out of action']],
  [{}, { injury: 6 }, ['3 members hurt']],
  [{ lost: { hp: 0, fp: 0, sp: 4 } }, {}, ['Stressed, at 6 SP']],
  [{ role: 'opposition', keepsBooks: false }, { state: 'out' }, []],
] as const)('a crew with %j and members with %j', (crew, member, texts) => {
  const scene = new Scene([{ count: 3, ...member }])
  scene.set(crew)
  const alerts = alertsOf(scene.whole, [scene.crew(scene.crewId)], [])
  expect(alerts.map((alert) => alertText(alert, scene.words))).toEqual(texts)
})
