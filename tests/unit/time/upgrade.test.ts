import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readCampaignFile } from '@shared/formats/campaignFile'

it('starts a format 1 campaign on the first of its open month, and makes up no other day', () => {
  const whole = readCampaignFile(readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url)))
  expect(whole.campaign).toMatchObject({ month: 16, today: { month: 16, day: 1 }, passing: null })
  const lines = [...whole.journal.values()].flatMap((page) => page.lines)
  expect(new Set(lines.map((line) => line.day))).toEqual(new Set([undefined]))
  expect(new Set([...whole.jobs.values()].map((job) => job.deadline))).toEqual(new Set([null]))
})
