import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readCampaignFile } from '@shared/formats/campaignFile'

const whole = readCampaignFile(readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url)))

it('keeps format 1 licenses renewing', () => {
  expect(new Set([...whole.licenses.values()].map(({ renews }) => renews))).toEqual(new Set([true]))
})
