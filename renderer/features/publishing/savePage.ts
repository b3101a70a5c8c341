import { refuse } from '@shared/core/refusal'
import { playerPageText, type Published, TEMPLATE_PATH } from '@shared/formats/playerPage'
import { notePublication } from '@shared/players/commands/publish'
import type { Marks } from '@shared/players/schema'
import { host } from '@renderer/host'
import { useCampaign } from '@renderer/stores/campaign'
import { toast } from '@renderer/ui/toasts'

async function loadTemplate(): Promise<string> {
  const response = await fetch(TEMPLATE_PATH).catch(() => null)
  return response?.ok ? response.text() : refuse('Part of Crewbook could not be loaded. Start it again.')
}

/** False when the GM cancels. The next page then marks what is new since this one. */
export async function savePage(published: Published, marks: Marks): Promise<boolean> {
  // The players' name for the campaign, since a file's name can give a secret away too.
  const { name, session } = published.state.campaign
  const text = playerPageText(await loadTemplate(), published)
  if (!(await host.saveFile('page', `${name}, session ${session}`, text))) return false
  await useCampaign().dispatch(notePublication, { marks })
  toast('Saved the page. Send it to your players as a file.')
  return true
}
