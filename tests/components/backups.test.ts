import { expect, test } from 'vitest'
import { nextTick } from 'vue'
import type { Origin } from '@shared/campaign/originSchema'
import UnseenWork from '@renderer/features/backups/public/UnseenWork.vue'
import { useBackups } from '@renderer/stores/backups'
import { mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

async function noticeOf(origin?: Origin): Promise<string> {
  const { whole } = new TestCampaign()
  const { wrapper } = await mountScreen(whole, UnseenWork)
  const counts = { crews: 0, rosterRows: 0, factions: 0, closedMonths: 0 }
  const contents = { campaignId: whole.campaign.id, name: 'Test', month: 'May 2200', ...counts, origin }
  useBackups().unseen = [{ file: 'a.crewbook', series: 'a', time: 0, reason: 'auto', size: 1, contents }]
  await nextTick()
  return wrapper.text()
}

test('work in a backup that names another copy is said to be made there', async () => {
  const origin = { copy: 'laptop', revision: 1, changedAt: 0, seen: { laptop: 1 } }
  expect(await noticeOf(origin)).toContain('They were made in another browser or app, up to May 2200')
})

test('work in a format 1 backup may be the GM’s own, since undone', async () => {
  const notice = await noticeOf()
  expect(notice).not.toContain('were made in another')
  expect(notice).toMatch(/up to May 2200.*undone/)
})
