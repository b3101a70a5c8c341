import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Page } from '../../notes/schema'
import { allPages, blankPage, putPages, WHOLE_INDEX } from '../../notes/stored'

/** Makes the text a shared page, or puts it on the page that this session's recap already has, shared or not. */
export const shareRecap: Command<{ session: number; text: string }, Id> = {
  loads: () => WHOLE_INDEX,
  run(tx, { session, text }) {
    if (!text.trim()) refuse('Write something first.')
    const recaps = tx.state.campaign.recaps ?? []
    const known = allPages(tx).get(recaps.find((each) => each.session === session)?.pageId ?? '')
    const page: Page = known ?? {
      ...blankPage(tx.newId(), `Session ${session} recap`, 'Recaps'),
      visibility: 'open',
    }
    putPages(tx, [{ page, text }])
    tx.log({ kind: known ? 'pageEdited' : 'pageCreated', title: page.name })
    const others = recaps.filter((each) => each.session !== session)
    tx.updateCampaign((campaign) => {
      campaign.recaps = [...others, { session, pageId: page.id }].sort((a, b) => a.session - b.session)
    })
    return page.id
  },
}
